import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import type { MissionId } from '../../client-sdk/protocol/index.ts';
import { type Fixture, playGame, seedsFrom } from '../../server/simulation/index.ts';
import { FULL_SIZE } from '../self-play/self-play.ts';

const SEEDS = FULL_SIZE ? 200 : 2;

test.each<MissionId>(['rampage', 'long-road'])('the tactician can win %s', (mission) => {
  const wins = (seed: string) => playGame({ mission, bots: ['tactician'] }, seed).winners.includes(0);
  expect([...seedsFrom('1', 20)].some(wins)).toBe(true);
});

describe.each<MissionId>(['firefight', 'hellfire-stone', 'head-hunt'])('against random in %s', (mission) => {
  const title = FULL_SIZE ? 'it wins 70% of all games and 90% of decided ones' : 'it wins at least half';
  test(title, { timeout: SEEDS * 60_000 }, async () => {
    let [won, lost] = [0, 0];
    for (const seed of seedsFrom('1', SEEDS)) {
      for (const side of [0, 1]) {
        const bots: Fixture['bots'] = side === 0 ? ['tactician', 'random'] : ['random', 'tactician'];
        const { winners } = playGame({ mission, bots }, seed);
        if (winners.includes(side)) won++;
        else if (winners.length > 0) lost++;
      }
      await setImmediate();
    }
    expect(won / (2 * SEEDS)).toBeGreaterThanOrEqual(FULL_SIZE ? 0.7 : 0.5);
    expect(won / (won + lost)).toBeGreaterThanOrEqual(FULL_SIZE ? 0.9 : 0.5);
  });
});
