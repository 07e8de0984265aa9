import type { Slot } from '../../../client-sdk/protocol/index.ts';
import { MODELS, type ModelProfile } from './models.ts';
import type { WargearId } from './wargear.ts';
import type { CatalogueWeaponId } from './weapons.ts';

export interface WargearOption {
  id: WargearId;
  replaces: readonly CatalogueWeaponId[];
  /** A squad may have one for every so many models, rounding up. */
  per: number;
}

export interface Role {
  /** What the log calls the model. */
  name: string;
  model: ModelProfile;
  weapons: readonly CatalogueWeaponId[];
  options: readonly WargearOption[];
  /** The options that the boxed set takes. */
  box: readonly WargearId[];
}

/** The rank and file. Each of them takes one option at most. */
export interface Troopers extends Role {
  /** Bought for everyone who takes nothing else. */
  standard?: WargearId;
  /** The whole unit's size, leader included. */
  size: { min: number; box: number; max: number };
}

export interface CatalogueUnit {
  name: string;
  /** Other names that a list may call it by. */
  aliases: readonly string[];
  slot: Slot;
  victoryPoints: number;
  /** The first model, or the only one. It may combine options. */
  leader: Role;
  troopers?: Troopers;
}

const option = (id: WargearId, replaces: CatalogueWeaponId[] = [], per = 1): WargearOption => ({ id, replaces, per });

const powerWeapons = (replaces: CatalogueWeaponId, per = 1): WargearOption[] =>
  (['power-sword', 'power-axe', 'power-maul', 'power-fist'] as const).map((id) => option(id, [replaces], per));

const GRENADES = ['frag-grenade', 'krak-grenade'] as const;
const PISTOL_AND_CHAINSWORD = ['bolt-pistol', 'chainsword', ...GRENADES] as const;
const CHOSEN_ARMS: CatalogueWeaponId[] = ['boltgun', 'bolt-pistol', 'close-combat-weapon'];
const CULT_ARMS: CatalogueWeaponId[] = ['autopistol', 'close-combat-weapon'];
const PLASMA_PISTOL = option('plasma-pistol', ['bolt-pistol']);
const OFFICER_OPTIONS = [PLASMA_PISTOL, option('combi-plasma'), ...powerWeapons('chainsword')];

const cultLeader = (name: string, box: WargearId[]): Role => ({
  name,
  model: MODELS.cultLeader,
  weapons: CULT_ARMS,
  options: [option('shotgun')],
  box,
});

const cultists = (weapons: CatalogueWeaponId[], box: WargearId): Troopers => ({
  name: 'Cultist',
  model: MODELS.cultist,
  weapons,
  options: [option('heavy-stubber', weapons, 10), option('flamer', weapons, 10)],
  box: [box],
  size: { min: 5, box: 10, max: 35 },
});

const BOX_UNITS = {
  balthasar: {
    name: 'Company Master Balthasar',
    aliases: ['Company Master'],
    slot: 'hq',
    victoryPoints: 3,
    leader: {
      name: 'Balthasar',
      model: MODELS.companyMaster,
      weapons: PISTOL_AND_CHAINSWORD,
      options: [...OFFICER_OPTIONS, option('lightning-claws', ['bolt-pistol', 'chainsword'])],
      box: ['combi-plasma', 'power-sword'],
    },
  },
  turmiel: {
    name: 'Librarian Turmiel',
    aliases: ['Librarian'],
    slot: 'hq',
    victoryPoints: 2,
    leader: {
      name: 'Turmiel',
      model: MODELS.librarian,
      weapons: ['bolt-pistol', 'force-sword', ...GRENADES],
      options: [PLASMA_PISTOL, option('combi-plasma')],
      box: [],
    },
  },
  raphael: {
    name: 'Squad Raphael',
    aliases: ['Tactical Squad'],
    slot: 'troops',
    victoryPoints: 1,
    leader: {
      name: 'Raphael',
      model: MODELS.veteranSergeant,
      weapons: PISTOL_AND_CHAINSWORD,
      options: OFFICER_OPTIONS,
      box: ['plasma-pistol'],
    },
    troopers: {
      name: 'Marine',
      model: MODELS.spaceMarine,
      weapons: ['boltgun', 'bolt-pistol', ...GRENADES],
      options: (['plasma-cannon', 'plasma-gun', 'flamer'] as const).map((id) => option(id, ['boltgun'], 10)),
      box: ['plasma-cannon', 'plasma-gun'],
      size: { min: 5, box: 10, max: 10 },
    },
  },
  barachiel: {
    name: 'Squad Barachiel',
    aliases: ['Deathwing', 'Terminators', 'Deathwing Terminator Squad'],
    slot: 'elites',
    victoryPoints: 1,
    leader: {
      name: 'Barachiel',
      model: MODELS.deathwingSergeant,
      weapons: ['storm-bolter', 'power-sword'],
      options: [],
      box: [],
    },
    troopers: {
      name: 'Terminator',
      model: MODELS.terminator,
      weapons: ['storm-bolter', 'power-fist'],
      options: [option('assault-cannon', ['storm-bolter'], 5), option('chainfist', ['power-fist'])],
      box: ['assault-cannon', 'chainfist'],
      size: { min: 5, box: 5, max: 10 },
    },
  },
  arion: {
    name: 'Squad Arion',
    aliases: ['Ravenwing', 'Ravenwing Bike Squadron'],
    slot: 'fast-attack',
    victoryPoints: 1,
    leader: {
      name: 'Arion',
      model: MODELS.ravenwingSergeant,
      weapons: ['twin-linked-boltgun', ...PISTOL_AND_CHAINSWORD],
      options: [PLASMA_PISTOL, ...powerWeapons('chainsword')],
      box: [],
    },
    troopers: {
      name: 'Biker',
      model: MODELS.ravenwingBiker,
      weapons: ['twin-linked-boltgun', 'bolt-pistol', ...GRENADES],
      options: [option('plasma-gun', [], 3), option('flamer', [], 3)],
      box: ['plasma-gun'],
      size: { min: 3, box: 3, max: 6 },
    },
  },
  kranon: {
    name: 'Kranon the Relentless',
    aliases: ['Chaos Lord'],
    slot: 'hq',
    victoryPoints: 3,
    leader: {
      name: 'Kranon',
      model: MODELS.chaosLord,
      weapons: ['bolt-pistol', 'close-combat-weapon', ...GRENADES],
      options: [
        PLASMA_PISTOL,
        option('combi-plasma'),
        ...powerWeapons('close-combat-weapon'),
        option('lightning-claws', ['bolt-pistol', 'close-combat-weapon']),
        option('invulnerable-save'),
      ],
      box: ['plasma-pistol', 'power-sword', 'invulnerable-save'],
    },
  },
  ravagers: {
    name: "Draznicht's Ravagers",
    aliases: ['Chosen', 'Draznicht'],
    slot: 'elites',
    victoryPoints: 1,
    leader: {
      name: 'Draznicht',
      model: MODELS.chosenChampion,
      weapons: [...CHOSEN_ARMS, ...GRENADES],
      options: [
        PLASMA_PISTOL,
        option('combi-plasma', ['boltgun']),
        ...powerWeapons('close-combat-weapon'),
        option('lightning-claws', CHOSEN_ARMS),
      ],
      box: ['power-maul'],
    },
    troopers: {
      name: 'Chosen',
      model: MODELS.chosen,
      weapons: [...CHOSEN_ARMS, ...GRENADES],
      options: [
        ...powerWeapons('close-combat-weapon', 3),
        option('lightning-claws', CHOSEN_ARMS, 3),
        option('plasma-gun', ['boltgun'], 3),
        option('flamer', ['boltgun'], 3),
      ],
      box: ['power-axe', 'power-fist', 'lightning-claws'],
      size: { min: 5, box: 6, max: 10 },
    },
  },
  helbrute: {
    name: 'Mortis Metalikus',
    aliases: [],
    slot: 'elites',
    victoryPoints: 2,
    leader: { name: 'Helbrute', model: MODELS.helbrute, weapons: ['multi-melta', 'power-fist'], options: [], box: [] },
  },
  tetchvar: {
    name: 'Sect Tetchvar',
    aliases: ['Autogun Cultists'],
    slot: 'troops',
    victoryPoints: 1,
    leader: cultLeader('Tetchvar', ['shotgun']),
    troopers: { ...cultists([], 'heavy-stubber'), standard: 'autogun' },
  },
  anarkus: {
    name: 'Sect Anarkus',
    aliases: ['Pistol Cultists'],
    slot: 'troops',
    victoryPoints: 1,
    leader: cultLeader('Anarkus', []),
    troopers: cultists(CULT_ARMS, 'flamer'),
  },
} satisfies Record<string, CatalogueUnit>;

export type UnitKey = keyof typeof BOX_UNITS;
export const UNITS: Readonly<Record<UnitKey, CatalogueUnit>> = BOX_UNITS;
