import type { ModelRule, Profile } from '../../../client-sdk/protocol/index.ts';

/** A model before it is armed. Its price covers the weapons that its unit issues as standard. */
export type ModelProfile = Omit<Profile, 'weapons'>;

type Characteristics = [ws: number, bs: number, s: number, t: number, w: number, i: number, a: number, ld: number];

function model(
  name: string,
  [ws, bs, s, t, w, i, a, ld]: Characteristics,
  save: number | null,
  points: number,
  rules: ModelRule[],
  { types = ['infantry'], invulnerable = null, armour = null, baseMm = 25 }: Partial<ModelProfile> = {},
): ModelProfile {
  return { name, types, ws, bs, s, t, w, i, a, ld, save, invulnerable, armour, baseMm, rules, points };
}

const VETERAN_SERGEANT = 10;
const HERO: ModelRule[] = ['character', 'independent-character'];
const ANGEL: ModelRule[] = ['no-fear'];
const RELENTLESS_ANGEL: ModelRule[] = ['no-fear', 'relentless'];
const TERMINATOR_ARMOUR = { invulnerable: 5, baseMm: 40 };
const BIKE = { types: ['bike'], baseMm: 45 };

// biome-ignore format: one model a row
export const MODELS = {
  companyMaster:      model('Company Master',     [6, 5, 4, 4, 3, 5, 3, 10], 3, 90, [...HERO, ...ANGEL], { invulnerable: 4 }),
  librarian:          model('Librarian',          [5, 5, 4, 4, 2, 5, 3, 9],  3, 65, [...HERO, ...ANGEL, 'psyker']),
  veteranSergeant:    model('Veteran Sergeant',   [4, 4, 4, 4, 1, 4, 2, 9],  3, 14 + VETERAN_SERGEANT, ['character', ...ANGEL]),
  spaceMarine:        model('Space Marine',       [4, 4, 4, 4, 1, 4, 1, 8],  3, 14, ANGEL),
  deathwingSergeant:  model('Deathwing Sergeant', [4, 4, 4, 4, 1, 4, 2, 9],  2, 44, ['character', ...RELENTLESS_ANGEL], TERMINATOR_ARMOUR),
  terminator:         model('Terminator',         [4, 4, 4, 4, 1, 4, 2, 9],  2, 44, RELENTLESS_ANGEL, TERMINATOR_ARMOUR),
  ravenwingSergeant:  model('Ravenwing Sergeant', [4, 4, 4, 5, 1, 4, 2, 9],  3, 26 + VETERAN_SERGEANT, ['character', ...RELENTLESS_ANGEL], BIKE),
  ravenwingBiker:     model('Ravenwing Biker',    [4, 4, 4, 5, 1, 4, 1, 8],  3, 27, RELENTLESS_ANGEL, BIKE),

  chaosLord:          model('Chaos Lord',         [6, 5, 4, 4, 3, 5, 3, 10], 3, 65, HERO),
  chosenChampion:     model('Chosen Champion',    [4, 4, 4, 4, 1, 4, 2, 10], 3, 18, ['character']),
  chosen:             model('Chosen',             [4, 4, 4, 4, 1, 4, 2, 9],  3, 18, []),
  cultLeader:         model('Cult Leader',        [3, 3, 3, 3, 1, 3, 2, 8],  6, 14, ['character']),
  cultist:            model('Cultist',            [3, 3, 3, 3, 1, 3, 1, 7],  6, 4, []),
  helbrute:           model('Helbrute',           [4, 4, 6, 0, 3, 4, 3, 10], null, 100, ['relentless'], {
    types: ['walker'], baseMm: 60, armour: { front: 12, side: 12, rear: 10 },
  }),
} as const;
