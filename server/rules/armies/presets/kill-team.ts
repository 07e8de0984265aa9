import type { Preset } from './preset.ts';

export const KILL_TEAM_PRESETS: readonly Preset[] = [
  {
    id: 'kill-team-raphael',
    use: 'kill-team',
    description: 'Ten Tactical Marines, whose plasma cannon fires on the move.',
    list: {
      name: 'Kill Team Raphael',
      units: ['raphael'],
      warlord: 'Raphael',
      specialists: [
        { model: 'Marine 1', skill: 'relentless' },
        { model: 'Marine 2', skill: 'preferred-enemy' },
        { model: 'Marine 3', skill: 'sniper' },
      ],
    },
  },
  {
    id: 'kill-team-ravagers',
    use: 'kill-team',
    description: 'Six Chosen, at their best hand to hand.',
    list: {
      name: 'Kill Team Draznicht',
      units: ['ravagers'],
      warlord: 'Draznicht',
      specialists: [
        { model: 'Chosen 1', skill: 'fleet' },
        { model: 'Chosen 2', skill: 'feel-no-pain' },
        { model: 'Chosen 3', skill: 'rage' },
      ],
    },
  },
  {
    id: 'kill-team-sects',
    use: 'kill-team',
    description: 'Both Sects, swollen with recruits: weak alone, but everywhere.',
    list: {
      name: 'The Gathered Sects',
      units: [
        { unit: 'tetchvar', size: 17, wargear: { 'heavy-stubber': 2 } },
        { unit: 'anarkus', size: 19, wargear: { flamer: 2 } },
      ],
      warlord: 'Tetchvar',
      specialists: [
        { model: 'Cultist 1', skill: 'rending-shots' },
        { model: 'Cultist 2', skill: 'relentless' },
        { model: 'Anarkus', skill: 'fleshbane' },
      ],
    },
  },
  {
    id: 'kill-team-arion',
    use: 'kill-team',
    description: 'Three Ravenwing bikes, with five Marines to hold the ground behind them.',
    list: {
      name: 'Kill Team Arion',
      units: ['arion', { unit: 'raphael', name: 'Combat Squad Secundus', size: 5, leader: false, wargear: [] }],
      warlord: 'Arion',
      specialists: [
        { model: 'Biker 1', skill: 'master-crafted' },
        { model: 'Biker 2', skill: 'hammer-of-wrath' },
        { model: 'Marine 1', skill: 'stealth' },
      ],
    },
  },
];
