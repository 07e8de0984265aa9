import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { afterEach, expect, test, vi } from 'vitest';
import { unpackStep } from '../../client-sdk/protocol/index.ts';
import { createBot } from '../../server/bots/index.ts';
import { verifyReplay } from '../../server/cli/verify.ts';
import { createLogger } from '../../server/logger.ts';
import { Referee, readArmy } from '../../server/rules/index.ts';
import { spend } from '../../server/rules/work.ts';
import { Pool } from '../../server/work/pool.ts';
import { Scheduler } from '../../server/work/scheduler.ts';
import { Slices } from '../../server/work/slices.ts';
import { armyOf } from '../armies/helpers.ts';
import { PATROL, roster, zip } from '../armies/rosters/fixtures.ts';
import { until } from '../support/daemon.ts';
import { openClub, pending, refusal } from './harness.ts';

const threads = new Set();
process.on('worker', (thread) => threads.add(thread.on('exit', () => threads.delete(thread))));

const club = await openClub();
afterEach(() => vi.restoreAllMocks());

function mechanised(squads, squadrons, count = 10) {
  const trooper = { name: 'Trooper', count, ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, save: 5 };
  const tank = { name: 'Tank', count: 3, type: 'Vehicle (Tank)', bs: 3, armour: '13/12/10', hp: 3 };
  const models = [...Array(squads).fill(trooper), ...Array(squadrons).fill(tank)];
  return { units: models.map((model, index) => ({ name: `Unit ${index}`, points: 10, models: [model] })) };
}

const keepOffMainThread = () => vi.spyOn(Scheduler.prototype, 'tryHere').mockResolvedValue(null);

/** Has the pools report that jobs of this name spent their whole budget. */
function overrun(name) {
  const { run } = Pool.prototype;
  const limits = [];
  vi.spyOn(Pool.prototype, 'run').mockImplementation(async function (job, due) {
    if (job.name !== name) return run.call(this, job, due);
    limits.push(job.operations);
    return { spent: job.operations, ms: 0, overran: true };
  });
  return limits;
}

test('a timed game that worker threads judge is one that the referee would have played', async () => {
  keepOffMainThread();
  const { match, players, id } = await club.table({ clock: { type: 'live' } });
  const bot = createBot('random', 'away');
  const heard = [];
  match.subscribe({ step: ({ events }, message) => heard.push([events, unpackStep(message).events]) });
  for (let orders = 0; orders < 150 && !match.view.result; orders++) {
    await club.act(match, players, pending(match), bot.decide(match.view, pending(match)));
    if (!match.view.result) expect(match.view.clocks[pending(match).seat].deadline).toBeGreaterThan(Date.now());
  }
  if (!match.view.result) await match.command(players[0], { type: 'concede' });
  expect(heard).toEqual((await club.steps(id, 1)).map(({ events }) => [events, events]));
  expect(verifyReplay(await club.replay(id))[1]).toContain(`${match.view.seq} of ${match.view.seq} steps`);
});

test("a wait for a thread does not use up the next decision's time", async () => {
  const { match, players } = await club.table({ clock: { type: 'correspondence', days: 1 } });
  keepOffMainThread();
  const { run } = Pool.prototype;
  let startedAt;
  vi.spyOn(Pool.prototype, 'run').mockImplementation(async function (...args) {
    await sleep(300);
    startedAt = club.matches.now();
    return run.apply(this, args);
  });
  await club.act(match, players);
  expect(match.view.clocks[pending(match).seat].deadline).toBeGreaterThan(startedAt + 86_400_000 - 150);
  // After a stall its clock would call the referee, which later tests mock.
  vi.restoreAllMocks();
  await match.command(players[0], { type: 'concede' });
});

test('a referee that is stopped halfway on the main thread leaves no trace, and the order is still played', async () => {
  const { match, players, id } = await club.table();
  const { submit } = Referee.prototype;
  vi.spyOn(Referee.prototype, 'submit').mockImplementationOnce(function (...args) {
    for (submit.apply(this, args); ; ) spend(1);
  });
  const { seq } = match.view;
  expect(await club.act(match, players)).toEqual({ seq: seq + 1 });
  await club.playUntil(match, players, ({ result }) => result);
  expect(verifyReplay(await club.replay(id))[1]).toContain(`${match.view.seq} of ${match.view.seq} steps`);
});

test('after an overrun, that match alone keeps off the main thread', async () => {
  vi.spyOn(Slices.prototype, 'run').mockResolvedValueOnce({ spent: 50, ms: 1, overran: true });
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const scheduler = new Scheduler(50, createLogger('silent'), () => {});
  const tryFor = (id) => scheduler.tryHere({ rank: 'referee', id }, () => id);
  expect([await tryFor('a'), await tryFor('a'), await tryFor('b')]).toMatchObject([null, null, { value: 'b' }]);
  await scheduler.close();
});

test('an order past its budget is refused for good, but a default may spend all that it needs', async () => {
  const { match, players } = await club.table();
  await club.playUntil(match, players, ({ phase }) => phase === 'movement');
  const decision = pending(match);
  const send = () => club.act(match, players, decision, { type: 'brave-terrain', unit: decision.units[0] }, 'dear');
  keepOffMainThread();
  const limits = overrun('judge');
  await expect(send()).rejects.toMatchObject({
    code: 'too-costly',
    retryable: false,
    message: expect.stringMatching(/limit of 500 million operations/),
  });
  expect(await refusal(send)).toBe('too-costly');
  expect(limits).toEqual([4e6, 500e6]);
  await refusal(club.act(match, players));
  expect(limits.at(-1)).toBe(10e9);
});

test("costly queries use up their asker's share, and nobody else's", async () => {
  const { match, players } = await club.table();
  const query = { type: 'check', decision: 1, order: { type: 'end' } };
  overrun('query');
  expect(await refusal(match.query(players[0], query))).toBe('too-costly');
  expect(await refusal(match.query(null, query))).toBe('too-costly');
  vi.restoreAllMocks();
  const [stranger] = await club.players(1);
  await expect(match.query(players[0], query)).rejects.toMatchObject({ code: 'rate-limited', retryable: true });
  expect(await refusal(match.query(stranger, query))).toBe('rate-limited');
  expect(await match.query(players[1], query)).toMatchObject({ legal: false });
  await club.act(match, players);
});

test.each([
  [500_000, [4e6, 200e6]],
  [500_001, [200e6]],
])('a file of %i bytes is tried under the limits %j', async (bytes, expected) => {
  const limits = overrun('reviewList');
  expect(await refusal(club.matches.setups.reviewList(`asker ${bytes}`, new Uint8Array(bytes)))).toBe('too-costly');
  expect(limits).toEqual(expected);
});

test('a bot that runs over its budget plays the default', async () => {
  overrun('decide');
  const [host] = await club.players(1);
  const { id } = await club.lobby(host, { seats: [{ bot: 'tactician' }, { bot: 'tactician' }] });
  expect((await club.finished(id)).result.reason).toBe('turn-limit');
  expect(new Set(club.incidents)).toEqual(new Set(['bot-too-slow']));
});

test("a player's query goes ahead of a spectator's that has waited less than its handicap", async () => {
  const pool = new Pool('quick', console);
  const job = { name: 'tryList', args: [{}], operations: 1e6 };
  const done = [];
  const busy = Array.from({ length: 20 }, () => pool.run(job, 0));
  const late = Array.from({ length: 20 }, () => pool.run(job, 2000).then(() => done.push('spectator')));
  await Promise.all([...busy, ...late, pool.run(job, 100).then(() => done.push('player'))]);
  await pool.close();
  // With several threads, a few that began later may end sooner.
  expect(done.indexOf('player')).toBeLessThan(8);
});

test('bots play on when every thread is killed, the database among them', async () => {
  const [host] = await club.players(1);
  const match = await club.lobby(host, { seats: [{ bot: 'random' }, { bot: 'random' }] });
  await until('some play', () => match.view.seq > 5);
  await Promise.all([...threads].map((thread) => thread.terminate()));
  await until('the end', async () => (await club.load(match.id)).view.result, 150_000);
  expect(club.incidents).not.toContain('bot-refused');
  verifyReplay(await club.replay(match.id));
}, 180_000);

test('jobs that wait for a thread are done though every thread dies', async () => {
  const pool = new Pool('slow', pino({ level: 'silent' }));
  const others = new Set(threads);
  const jobs = Array.from({ length: 12 }, () => pool.run({ name: 'tryList', args: [{}], operations: 1e6 }, 0));
  await until('a thread', () => threads.size > others.size);
  for (const thread of threads) if (!others.has(thread)) thread.terminate();
  expect((await Promise.allSettled(jobs)).at(-1)).toMatchObject({ value: { value: null } });
  await pool.close();
}, 180_000);

test('a thread gives the same answer after jobs were stopped at every point, its very first among them', async () => {
  const pool = new Pool('quick', createLogger('silent'));
  const file = zip({ 'patrol.ros': roster(PATROL) });
  const check = (operations) => pool.run({ name: 'checkList', args: [file, {}], operations }, 0);
  let report = await check(0);
  for (let operations = 1000; report.overran; operations *= 1.2) report = await check(operations);
  expect(JSON.parse(report.value).army).toEqual(armyOf(file));
  await pool.close();
});

test('the dearest work is stopped by its count, whatever its kind', async () => {
  const pool = new Pool('quick', createLogger('silent'));
  const horde = readArmy(mechanised(18, 7));
  const setup = {
    mission: 'crusade',
    options: {},
    seats: [0, 1].map((side) => ({ name: 'Guard', side, army: horde })),
  };
  const jobs = [
    { name: 'muster', args: [setup] },
    { name: 'reviewList', args: [`units: [${'arion, '.repeat(1000)}]`] },
    { name: 'checkList', args: [roster(PATROL), {}] },
  ];
  for (const job of jobs) {
    expect(await pool.run({ ...job, operations: 20_000 }, 0)).toMatchObject({ overran: true, spent: 20_000 });
  }
  await pool.close();
});

test('180 infantry and 21 tanks can be mustered and deployed', async () => {
  const army = mechanised(18, 7);
  const { match, players } = await club.table({ mission: 'crusade', seats: [{ army }, { army }] });
  for (const player of players)
    await match.command(player, { type: 'ready', ready: true, lists: match.info(player).lists });
  await until('the start', () => match.view.phase !== 'lobby');
  await club.playUntil(match, players, ({ phase }) => phase === 'movement');
  expect(match.view.models.filter(({ status }) => status === 'table')).toHaveLength(2 * 201);
});

test('so can 220 lone models and 30 tanks', async () => {
  const army = mechanised(220, 10, 1);
  const [host] = await club.players(1);
  const match = await club.lobby(host, { mission: 'crusade', seats: [{ army }, { army }] });
  expect(match.view.models).toHaveLength(2 * 250);
});

test('as a last resort a thread is ended, and another takes the next job', async () => {
  const pool = new Pool('quick', createLogger('silent'));
  const army = readArmy(mechanised(18, 7));
  const setup = { mission: 'crusade', options: {}, seats: [0, 1].map((side) => ({ name: 'Guard', side, army })) };
  let seconds = 0;
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: 1e6 * seconds++, system: 0 }));
  const watch = vi.spyOn(globalThis, 'setInterval');
  const ended = pool.run({ name: 'muster', args: [setup], operations: 1e9 }, 0);
  const [look] = watch.mock.calls[0];
  const hurry = setInterval(() => Array.from({ length: 300 }, look), 1);
  expect(await ended.finally(() => clearInterval(hurry))).toMatchObject({ overran: true });
  expect(await pool.run({ name: 'tryList', args: [{}], operations: 1e6 }, 0)).toMatchObject({ value: null });
  await pool.close();
});
