import { setImmediate } from 'node:timers/promises';
import { expect } from 'vitest';
import { type Fixture, playGame, seedsFrom } from '../../server/simulation/index.ts';

const { SELF_PLAY_GAMES = '1' } = process.env;
if (!/^([1-9]\d*|full)$/.test(SELF_PLAY_GAMES)) {
  throw new Error(`SELF_PLAY_GAMES must be a number of games or "full", not "${SELF_PLAY_GAMES}"`);
}

export const FULL_SIZE = SELF_PLAY_GAMES === 'full';

/** How many games to play, of something that takes `full` in a full run. */
export const gamesOf = (full: number) => (FULL_SIZE ? full : Number(SELF_PLAY_GAMES));

export type Battle = Omit<Fixture, 'bots'>;

/** One tactician, on each side by turns, against random bots; every fifth game is all of one kind. */
function botsFor({ mission }: Battle, game: number): Fixture['bots'] {
  const sides = mission === 'carnage' ? 4 : mission === 'rampage' || mission === 'long-road' ? 1 : 2;
  if (game % 5 === 4) return [game % 10 === 4 ? 'random' : 'tactician'];
  const post = game % Math.max(2, sides);
  return Array.from({ length: sides }, (_, side) => (side === post ? 'tactician' : 'random'));
}

/** A broken invariant, a refused order or a twin that differs throws, with the command that shows it again. */
export async function playBots(battle: Battle, games: number) {
  for (const [game, seed] of [...seedsFrom('1', games)].entries()) {
    const record = playGame({ ...battle, bots: botsFor(battle, game) }, seed, { twin: true });
    expect(record.turns).toBeGreaterThan(0);
    // The test runner must hear from its worker now and then.
    await setImmediate();
  }
}

export function playDefaults(battle: Battle) {
  const { reason } = playGame({ ...battle, bots: ['defaults'] }, '1', { twin: true });
  expect(['turn-limit', 'wiped-out', 'stalemate', 'objective']).toContain(reason);
}
