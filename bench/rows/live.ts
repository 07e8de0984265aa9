import { setTimeout as sleep } from 'node:timers/promises';
import { median, p99, range } from '../numbers.ts';
import { profiled } from '../profile.ts';
import { recordFirefights } from '../recording.ts';
import { Rerun } from '../rerun.ts';
import { type Row, scaled } from '../row.ts';
import { Rig } from '../servers.ts';
import { makeMany } from '../table.ts';

const MATCHES = 1000;
const GAMES = 20;
const PACE_MS = 2000;

/** Every match sends an order each `PACE_MS`, at its own moment. Returns the times to the opponent's state. */
async function play(reruns: readonly Rerun[], orders: number): Promise<number[]> {
  const began = performance.now();
  const times: number[] = [];
  await Promise.all(
    reruns.map(async (rerun, index) => {
      for (const order of range(orders)) {
        await sleep(Math.max(0, began + (order + index / reruns.length) * PACE_MS - performance.now()));
        times.push((await rerun.next()).opponent);
      }
    }),
  );
  return times;
}

export const live: Row = (run) =>
  Rig.use(run, async (rig) => {
    const matches = scaled(MATCHES, run);
    const orders = run.quick ? 8 : 30;
    const games = recordFirefights(GAMES).filter((game) => game.orders.length > orders);
    const server = await rig.hellfire('live-server');
    const idleBytes = await server.residentBytes();
    const reruns = await Rerun.start(
      server,
      range(matches).map((index) => games[index % games.length]!),
    );
    for (const rerun of reruns) rig.afterwards(() => rerun.leave());
    // The matches are spread over every stage of a game, from deployment to the last turn.
    await makeMany(matches, (index) => {
      const rerun = reruns[index]!;
      return rerun.play(Math.floor(((rerun.ordersLeft - orders) * (index % 101)) / 101));
    });
    await play(reruns, 1);

    const cpuBefore = await server.cpuSeconds();
    const times = await profiled(run, 'live-clients', () => play(reruns, orders));
    const busy = (100_000 * ((await server.cpuSeconds()) - cpuBefore)) / (orders * PACE_MS);
    const megabytes = ((await server.residentBytes()) - idleBytes) / matches / 1e6;
    return {
      figures: [
        { key: 'liveMatches', label: 'Matches', value: matches, unit: '' },
        { key: 'liveMedianMs', label: "Order to opponent's state, median", value: median(times), unit: 'ms' },
        { key: 'liveP99Ms', label: 'p99', value: p99(times), unit: 'ms', target: { most: 25 } },
        { key: 'liveMbPerMatch', label: "Server's memory a match", value: megabytes, unit: 'MB', target: { most: 1 } },
        { key: 'liveCpuPercent', label: "Server's use of one core", value: busy, unit: '%' },
      ],
    };
  });
