import { type Preset, type PresetUnit, squad } from './preset.ts';

const bikes = (leader: string, weapon: 'plasma-gun' | 'flamer'): PresetUnit =>
  squad('arion', leader, { size: 6, wargear: { [weapon]: 2 } });

const gunmen = (leader: string): PresetUnit =>
  squad('tetchvar', leader, { name: `Sect ${leader}`, size: 20, wargear: { 'heavy-stubber': 2 } });

const zealots = (leader: string): PresetUnit =>
  squad('anarkus', leader, { name: `Sect ${leader}`, size: 20, wargear: { flamer: 2 } });

const chosen = (leader: string, size: number, wargear: PresetUnit['wargear']): PresetUnit => ({
  unit: 'ravagers',
  name: `${leader}'s Chosen`,
  size,
  leader: { name: leader, wargear: [] },
  wargear,
});

const helbrutes = (...names: string[]): PresetUnit[] => names.map((name) => ({ unit: 'helbrute', name }));

const DEMAGOGUE: PresetUnit = { unit: 'kranon', name: 'Lord Ossuvar', wargear: ['power-fist', 'invulnerable-save'] };

export const CARNAGE_PRESETS: readonly Preset[] = [
  {
    id: 'carnage-1',
    use: 'carnage',
    description: 'Dark Angels with an answer to everything: the boxed force, and a power fist for Raphael.',
    list: {
      name: "Balthasar's Strike Force",
      units: [
        'balthasar',
        'turmiel',
        { unit: 'raphael', leader: { wargear: ['plasma-pistol', 'power-fist'] } },
        'barachiel',
        'arion',
      ],
      warlord: 'Balthasar',
    },
  },
  {
    id: 'carnage-2',
    use: 'carnage',
    description: 'The boxed Chaos force, with a second Helbrute and Chosen who carry plasma guns.',
    list: {
      name: "Kranon's Warband",
      units: [
        'kranon',
        'ravagers',
        chosen('Vhorgath', 5, { 'plasma-gun': 2 }),
        'helbrute',
        ...helbrutes('Old Ruin'),
        'tetchvar',
        { unit: 'anarkus', size: 11 },
      ],
      warlord: 'Kranon',
    },
  },
  {
    id: 'carnage-3',
    use: 'carnage',
    description: 'Eighteen Ravenwing bikes race for the centre while a Librarian follows on foot.',
    list: {
      name: 'The Ravenwing Hunt',
      units: [
        'turmiel',
        bikes('Arion', 'plasma-gun'),
        bikes('Zadkiel', 'plasma-gun'),
        bikes('Jophiel', 'plasma-gun'),
        { unit: 'raphael', size: 5, leader: { wargear: [] }, wargear: [] },
      ],
      warlord: 'Turmiel',
    },
  },
  {
    id: 'carnage-4',
    use: 'carnage',
    description: 'Sixty Cultists behind three Helbrutes.',
    list: {
      name: 'The Ashen Congregation',
      units: [
        DEMAGOGUE,
        ...helbrutes('Cinder', 'Gallows', 'Knell'),
        gunmen('Morrow'),
        gunmen('Skarn'),
        zealots('Vesk'),
      ],
      warlord: 'Lord Ossuvar',
    },
  },
  {
    id: 'carnage-1500-1',
    use: 'carnage',
    description: 'A firing line of forty Tactical Marines, with Terminators and bikes in support.',
    list: {
      name: "Balthasar's Battle Company",
      units: [
        'balthasar',
        'turmiel',
        'raphael',
        squad('raphael', 'Haniel'),
        squad('raphael', 'Sariel'),
        squad('raphael', 'Remiel'),
        'barachiel',
        'arion',
        squad('arion', 'Zadkiel', { size: 6 }),
      ],
      warlord: 'Balthasar',
    },
  },
  {
    id: 'carnage-1500-2',
    use: 'carnage',
    description: 'Five bands of Chosen and three Helbrutes, screened by Cultists.',
    list: {
      name: "Kranon's Great Host",
      units: [
        'kranon',
        'ravagers',
        squad('ravagers', 'Ulgrath', { name: "Ulgrath's Reavers" }),
        chosen('Vhorgath', 10, { 'plasma-gun': 3 }),
        chosen('Maldrek', 10, { 'plasma-gun': 3 }),
        chosen('Szeth', 5, { flamer: 2 }),
        'helbrute',
        ...helbrutes('Old Ruin', 'Red Hunger'),
        'tetchvar',
        { unit: 'anarkus', size: 18 },
      ],
      warlord: 'Kranon',
    },
  },
  {
    id: 'carnage-1500-3',
    use: 'carnage',
    description: 'Few and formidable: fifteen Terminators and eighteen bikes.',
    list: {
      name: 'Deathwing and Ravenwing',
      units: [
        { unit: 'balthasar', name: 'Master Ithuriel' },
        'turmiel',
        'barachiel',
        squad('barachiel', 'Cassiel'),
        squad('barachiel', 'Nuriel'),
        bikes('Arion', 'plasma-gun'),
        bikes('Zadkiel', 'plasma-gun'),
        bikes('Jophiel', 'flamer'),
      ],
      warlord: 'Master Ithuriel',
    },
  },
  {
    id: 'carnage-1500-4',
    use: 'carnage',
    description: 'Eighty Cultists and five Helbrutes, driven on by two Lords and their Chosen.',
    list: {
      name: 'The Ashen Uprising',
      units: [
        DEMAGOGUE,
        { unit: 'kranon', name: 'Lord Hexmar' },
        squad('ravagers', 'Dravok', { name: "Dravok's Overseers" }),
        chosen('Korvath', 7, ['power-fist']),
        ...helbrutes('Cinder', 'Gallows', 'Knell', 'Pyre', 'Shroud'),
        gunmen('Morrow'),
        gunmen('Skarn'),
        zealots('Vesk'),
        zealots('Harrow'),
      ],
      warlord: 'Lord Ossuvar',
    },
  },
];
