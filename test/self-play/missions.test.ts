import { describe, test } from 'vitest';
import { MISSION_IDS } from '../../client-sdk/protocol/index.ts';
import { gamesOf, playBots, playDefaults } from './self-play.ts';

describe.each(MISSION_IDS)('%s', (mission) => {
  const games = gamesOf(mission === 'firefight' ? 500 : 200);
  test('bot games end, with the invariants and the twin holding', () => playBots({ mission }, games), games * 60_000);
  test('a game of nothing but defaults ends', () => playDefaults({ mission }));
});
