/** A worker thread of players. It posts once when all are playing, and then their times to the opponent's state. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { range } from './numbers.ts';
import type { Recording } from './recording.ts';
import { Rerun, type Venue } from './rerun.ts';
import { makeMany } from './table.ts';

export interface TournamentData {
  venue: Venue;
  games: readonly Recording[];
  matches: number;
  /** How far through their games the furthest matches start, from 0 to 1. */
  spread: number;
  /** In each match. */
  orders: number;
  paceMs: number;
}

const { venue, games, matches, spread, orders, paceMs }: TournamentData = workerData;

/** Every match sends an order each `paceMs`, at its own moment. */
async function play(reruns: readonly Rerun[], count: number): Promise<number[]> {
  const began = performance.now();
  const times: number[] = [];
  await Promise.all(
    reruns.map(async (rerun, index) => {
      for (const order of range(count)) {
        await sleep(Math.max(0, began + (order + index / reruns.length) * paceMs - performance.now()));
        times.push((await rerun.next()).opponent);
      }
    }),
  );
  return times;
}

const reruns = await Rerun.start(
  venue,
  range(matches).map((index) => games[index % games.length]!),
);
await makeMany(matches, (index) => {
  const rerun = reruns[index]!;
  return rerun.play(Math.floor((spread * (rerun.ordersLeft - orders) * (index % 101)) / 101));
});
await play(reruns, 1);
parentPort?.postMessage('playing');
parentPort?.postMessage(await play(reruns, orders));
