import { type Contender, startContenders } from '../moves/contenders.ts';
import type { Lane } from '../moves/lane.ts';
import { range, sum } from '../numbers.ts';
import { profiled } from '../profile.ts';
import { type Figure, type Row, scaled } from '../row.ts';
import { Rig, type Served } from '../servers.ts';
import { makeMany } from '../table.ts';

const MATCHES = 100;
const ROUND_MS = 8000;
/** About one Firefight's. */
const STEPS_TO_SPREAD_OVER = 170;

interface Round {
  moves: number;
  seconds: number;
  serverSeconds: number;
  clientSeconds: number;
}

interface Field {
  server: Served;
  lanes: Lane[];
}

/** Each match starts at a different stage, so that they are replaced steadily and not all at once. */
async function field({ server, openLane }: Contender, matches: number): Promise<Field> {
  const lanes = await makeMany(matches, async (index) => {
    const lane = await openLane(index);
    for (const _ of range(Math.floor((index * STEPS_TO_SPREAD_OVER) / matches))) await lane.next();
    return lane;
  });
  return { server, lanes };
}

async function race({ server, lanes }: Field): Promise<Round> {
  const serverBefore = await server.cpuSeconds();
  const clientBefore = process.cpuUsage();
  const began = performance.now();
  let moves = 0;
  await Promise.all(
    lanes.map(async (lane) => {
      while (performance.now() - began < ROUND_MS) if (await lane.next()) moves++;
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(clientBefore);
  const serverSeconds = (await server.cpuSeconds()) - serverBefore;
  return { moves, seconds, serverSeconds, clientSeconds: (user + system) / 1e6 };
}

const perMove = (rounds: readonly Round[], cost: keyof Round): number =>
  sum(rounds.map((round) => round[cost])) / sum(rounds.map(({ moves }) => moves));

const rate = (rounds: readonly Round[]): number => 1 / perMove(rounds, 'seconds');

function costs(key: string, name: string, rounds: readonly Round[]): Figure[] {
  const micros = (cost: keyof Round): number => perMove(rounds, cost) * 1e6;
  return [
    { key: `${key}MovesPerSecond`, label: `${name}: moves a second`, value: rate(rounds), unit: '' },
    { key: `${key}ServerUs`, label: `${name}: server's CPU a move`, value: micros('serverSeconds'), unit: 'µs' },
    { key: `${key}ClientsUs`, label: `${name}: clients' CPU a move`, value: micros('clientSeconds'), unit: 'µs' },
  ];
}

/** Ten-model moves a second, in alternate rounds with boardgame.io. The first round of each warms it up. */
export const moves: Row = (run) =>
  Rig.use(run, async (rig) => {
    const contenders = await startContenders(rig, 'moves');
    const hellfire = await field(contenders.hellfire, scaled(MATCHES, run));
    const peer = await field(contenders.peer, scaled(MATCHES, run));
    await profiled(run, 'moves-clients', () => race(hellfire));
    await race(peer);

    const ours: Round[] = [];
    const theirs: Round[] = [];
    for (const _ of range(run.quick ? 2 : 6)) {
      ours.push(await race(hellfire));
      theirs.push(await race(peer));
    }
    const ratio = rate(ours) / rate(theirs);
    const rounds = ours.map((round, index) => [
      index + 1,
      { hellfire: rate([round]), boardgameIo: rate([theirs[index]!]) },
    ]);
    return {
      figures: [
        ...costs('hellfire', 'Hellfire', ours),
        ...costs('boardgameIo', 'boardgame.io', theirs),
        { key: 'vsBoardgameIo', label: 'Ratio of moves a second', value: ratio, unit: '×', target: { least: 1.5 } },
      ],
      tables: { movesByRound: Object.fromEntries(rounds) },
    };
  });
