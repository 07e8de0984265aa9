import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { median, p99 } from '../numbers.ts';
import { recordFirefights } from '../recording.ts';
import { type Row, scaled } from '../row.ts';
import { Rig } from '../servers.ts';
import type { TournamentData } from '../tournament.ts';

const MATCHES = 1000;
const PACE_MS = 2000;
const FULL = { games: 20, spread: 1, orders: 30 };
const QUICK = { games: 6, spread: 0.1, orders: 6 };
/** The clients share one heap, and all stop while it is collected. A small young generation keeps that short. */
const HEAP = { maxYoungGenerationSizeMb: 6 };

export const live: Row = (run) =>
  Rig.use(run, async (rig) => {
    const matches = scaled(MATCHES, run);
    const { spread, orders, games: count } = run.quick ? QUICK : FULL;
    const games = recordFirefights(count).filter((game) => game.orders.length > orders);
    const server = await rig.hellfire('live-server');
    const idleBytes = await server.residentBytes();
    const venue = { url: server.url, databaseUrl: server.databaseUrl };
    const workerData: TournamentData = { venue, games, matches, spread, orders, paceMs: PACE_MS };
    const players = new Worker(new URL('../tournament.js', import.meta.url), { workerData, resourceLimits: HEAP });
    rig.afterwards(() => players.terminate());

    await once(players, 'message');
    const [cpuBefore, [times]] = await Promise.all([server.cpuSeconds(), once(players, 'message')]);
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
