import type { Preset, PresetUnit } from './preset.ts';

const cultists = (number: string, unit: 'tetchvar' | 'anarkus', changes: Partial<PresetUnit> = {}): PresetUnit => ({
  unit,
  name: `Cultist Squad ${number}`,
  size: 5,
  leader: false,
  wargear: [],
  ...changes,
});

const FIRST_WAVE = [cultists('One', 'tetchvar'), cultists('Two', 'anarkus')];

export const DARK_VENGEANCE_PRESETS: readonly Preset[] = [
  {
    id: 'dark-angels',
    use: 'box',
    description: 'The boxed force: two heroes, a Tactical Squad, Terminators and bikes.',
    list: {
      name: 'Dark Angels',
      units: ['balthasar', 'turmiel', 'raphael', 'barachiel', 'arion'],
      warlord: 'Balthasar',
    },
  },
  {
    id: 'chaos',
    use: 'box',
    description: 'The boxed force: a Chaos Lord, his Chosen, a Helbrute and two Sects of Cultists.',
    list: {
      name: 'Chaos Space Marines',
      units: ['kranon', 'ravagers', 'helbrute', 'tetchvar', 'anarkus'],
      warlord: 'Kranon',
    },
  },
  {
    id: 'rampage-chaos',
    use: 'mission',
    description: 'Everyone who must bring the Helbrute to heel in Rampage.',
    list: { name: 'Chaos Space Marines', units: ['kranon', 'ravagers', 'tetchvar', 'anarkus'] },
  },
  {
    id: 'rampage-helbrute',
    use: 'mission',
    description: 'The berserk Helbrute of Rampage.',
    list: { name: 'The Helbrute', units: ['helbrute'] },
  },
  {
    id: 'long-road-ravenwing',
    use: 'mission',
    description: 'The patrol that rides The Long & Winding Road.',
    list: { name: 'Ravenwing', units: ['arion'] },
  },
  {
    id: 'long-road-cultists',
    use: 'mission',
    description: 'The three waves of The Long & Winding Road: two squads, two more, then four.',
    list: {
      name: 'Chaos Cultists',
      units: [
        ...FIRST_WAVE,
        ...FIRST_WAVE,
        cultists('Three', 'tetchvar', { leader: {} }),
        cultists('Four', 'tetchvar', { wargear: ['heavy-stubber'] }),
        cultists('Five', 'anarkus', { leader: {} }),
        cultists('Six', 'anarkus', { wargear: ['flamer'] }),
      ],
    },
  },
  {
    id: 'ambush-angels',
    use: 'mission',
    description: 'The five Marines who spring the Ambush.',
    list: {
      name: 'Dark Angels',
      units: [{ unit: 'raphael', name: 'Combat Squad Primus', size: 5, wargear: ['plasma-cannon'] }],
    },
  },
  {
    id: 'ambush-cultists',
    use: 'mission',
    description: 'The two Sects that walk into the Ambush.',
    list: { name: 'Chaos Cultists', units: ['tetchvar', 'anarkus'] },
  },
  {
    id: 'psychic-storm-angels',
    use: 'mission',
    description: 'Turmiel, and the Terminators who come to his aid in Psychic Storm.',
    list: { name: 'Dark Angels', units: ['turmiel', 'barachiel'] },
  },
  {
    id: 'psychic-storm-chaos',
    use: 'mission',
    description: 'The defenders of Psychic Storm, in the order that they reach the table.',
    list: { name: 'Chaos Space Marines', units: ['tetchvar', 'anarkus', 'ravagers'] },
  },
];
