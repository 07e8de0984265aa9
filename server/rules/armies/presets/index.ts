import type { Army } from '../../../../client-sdk/protocol/index.ts';
import { Names } from '../../format/names.ts';
import { refusal } from '../../format/place.ts';
import { readList } from '../list.ts';
import { CARNAGE_PRESETS } from './carnage.ts';
import { DARK_VENGEANCE_PRESETS } from './dark-vengeance.ts';
import { FACTION_PRESETS } from './factions.ts';
import { KILL_TEAM_PRESETS } from './kill-team.ts';
import type { Preset } from './preset.ts';

export type ArmyPreset = Omit<Preset, 'list'> & Pick<Army, 'name' | 'points' | 'faction'>;

export const PRESET_LISTS = [...DARK_VENGEANCE_PRESETS, ...CARNAGE_PRESETS, ...KILL_TEAM_PRESETS, ...FACTION_PRESETS];

const PRESETS = PRESET_LISTS.map(({ list, ...preset }) => ({
  ...preset,
  // Nobody need confirm numbers that the server itself supplies.
  army: { ...readList(list), custom: false },
}));

const BY_ID = new Names(
  'preset army',
  PRESETS.map(({ id, army }) => [army, id]),
);

export const ARMY_PRESETS: readonly ArmyPreset[] = PRESETS.map(
  ({ id, description, use, army: { name, points, faction } }) => ({
    id,
    name,
    ...(faction && { faction }),
    description,
    points,
    use,
  }),
);

/** Every caller gets the same object, so none may change it. */
export function presetArmy(id: string): Army {
  const army = BY_ID.find(id);
  if (!army) throw refusal([{ place: 'army', message: BY_ID.unknown(id) }]);
  return army;
}
