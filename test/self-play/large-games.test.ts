import { describe, test } from 'vitest';
import { type Battle, gamesOf, playBots, playDefaults } from './self-play.ts';

const BATTLES: Record<string, Battle> = {
  'Firefight in teams that split an army': { mission: 'firefight', players: 4, teams: 'split' },
  'Firefight in teams with an army each': {
    mission: 'firefight',
    players: 4,
    teams: 'army-each',
    table: { width: 72, height: 48 },
  },
  'The Hellfire Stone, two against one': { mission: 'hellfire-stone', players: 3 },
  'Carnage at 1,500 points a side': {
    mission: 'carnage',
    armies: [1, 2, 3, 4].map((number) => `carnage-1500-${number}`),
  },
};

describe.each(Object.entries(BATTLES))('%s', (_, battle) => {
  const games = gamesOf(200);
  test('bot games end, with the invariants and the twin holding', () => playBots(battle, games), games * 180_000);
  test('a game of nothing but defaults ends', () => playDefaults(battle));
});
