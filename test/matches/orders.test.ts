import { gzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { readReplay } from '../../client-sdk/index.ts';
import { createBot } from '../../server/bots/index.ts';
import { Referee, RULES_VERSION } from '../../server/rules/index.ts';
import { Outage, openDatabase } from '../../server/store/index.ts';
import { until } from '../support/daemon.ts';
import { atNextCommit, openClub, overhear, pending, refusal } from './harness.ts';

const club = await openClub({ snapshotEvery: 7 });
const anyone = { player: null };
afterEach(() => vi.restoreAllMocks());

const restartAfter = (text, values) =>
  club.restart(async () => {
    const db = await openDatabase(club.settings);
    await db.run({ name: 'edit', text }, values);
    await db.close();
  });

/** Plays until a question is asked in the middle of a procedure, with dice already rolled in the match. */
async function midProcedure() {
  const bot = createBot('random', 'orders');
  for (;;) {
    const table = await club.table();
    const { match, players } = table;
    while (!match.view.result) {
      if (match.view.busy && match.view.turn > 0) return table;
      await club.act(match, players, pending(match), bot.decide(match.view, pending(match)));
    }
  }
}

test('nobody hears of a step until it is in the database', async () => {
  const { match, players, id } = await club.table();
  const heard = overhear(match);
  const before = match.view;
  let whileWriting;
  atNextCommit((commit) => {
    whileWriting = { view: match.view, steps: heard.steps.length };
    return commit();
  });
  const { seq } = await club.act(match, players);
  expect(whileWriting).toEqual({ view: before, steps: 0 });
  expect(seq).toBe(before.seq + 1);
  expect(await club.steps(id, before.seq)).toEqual(heard.steps);
});

test('a retry key answers only the request that it first came with, also after a restart', async () => {
  const { match, players, id } = await club.table();
  const first = pending(match);
  const reply = await club.act(match, players, first, first.default, 'one');
  await club.playUntil(match, players, (view) => !view.busy && view.turn > 0);
  const ruling = { type: 'adjust', adjustment: { type: 'roll', dice: 1 }, reason: 'Luck', key: 'two' };
  const offered = await match.command(players[first.seat], ruling);
  await club.restart();
  const reopened = await club.load(id);
  const send = (command) => reopened.command(players[first.seat], command);
  const again = { type: 'act', decision: first.id, order: first.default, key: 'one' };
  const withdrawal = { type: 'answer-offer', offer: reopened.view.offer.id, accept: false, key: 'three' };
  const withdrawn = await send(withdrawal);

  for (const other of [
    { ...again, decision: pending(reopened).id },
    { ...again, order: { type: 'stay' } },
    { type: 'take-back', seq: reopened.view.seq, key: 'one' },
    { ...ruling, adjustment: { type: 'roll', dice: 2 } },
    { ...withdrawal, accept: true },
  ]) {
    expect(await refusal(send(other))).toBe('key-reused');
  }
  expect(await send(again)).toEqual(reply);
  expect(await send({ ...ruling, adjustment: { dice: 1, type: 'roll' } })).toEqual(offered);
  expect(await send(withdrawal)).toEqual(withdrawn);
  expect(reopened.view.seq).toBe(withdrawn.seq);
});

test("a new match's retry key is refused with any other request", async () => {
  const [host] = await club.players(1);
  const request = { mission: 'firefight', retryKey: 'one' };
  const { id } = await club.create(host, request);
  for (const change of [{ private: true }, { mission: 'ambush' }, { seats: [{}, { bot: 'random' }] }]) {
    expect(await refusal(club.create(host, { ...request, ...change }))).toBe('key-reused');
  }
  expect((await club.create(host, request)).id).toBe(id);
});

test('a refused order changes nothing, and its key is judged afresh', async () => {
  const { match, players } = await club.table();
  const [stranger] = await club.players(1);
  const before = match.view;
  const decision = pending(match);
  expect(await refusal(club.act(match, players.toReversed(), decision))).toBe('not-your-decision');
  expect(await refusal(club.act(match, [stranger, stranger], decision))).toBe('not-seated');
  expect(await refusal(club.act(match, players, decision, { type: 'stay' }, 'key'))).toBe('wrong-order');
  expect(match.view).toBe(before);
  expect(await club.act(match, players, decision, decision.default, 'key')).toEqual({ seq: before.seq + 1 });
});

test('an order sent again gets its first answer: at once, later, and after a restart', async () => {
  const { match, players, id } = await club.table();
  const decision = pending(match);
  const send = (to) => club.act(to, players, decision, decision.default, 'once');
  const first = { seq: match.view.seq + 1 };
  expect(await Promise.all([send(match), send(match)])).toEqual([first, first]);
  await club.playUntil(match, players, ({ seq }) => seq > 20);
  await club.restart();
  const reopened = await club.load(id);
  expect(await send(reopened)).toEqual(first);
  expect(reopened.view).toEqual(match.view);
  expect(await refusal(send(match))).toBe('unavailable');
});

test.each([
  ['never landed', () => {}],
  ['landed', (commit) => commit()],
])('an order whose commit %s, unknown to the server, is applied once', async (_, attempt) => {
  const { match, players, id } = await club.table();
  const heard = overhear(match);
  const { seq } = match.view;
  const decision = pending(match);
  const send = () => club.act(match, players, decision, decision.default, 'unsure');
  atNextCommit(async (commit) => {
    await attempt(commit);
    throw new Outage('connection lost');
  });
  expect(await refusal(send())).toBe('unavailable');
  expect(heard.steps).toEqual([]);

  expect(await send()).toEqual({ seq: seq + 1 });
  await match.command(players[0], { type: 'concede' });
  expect(heard.steps.map((step) => step.seq)).toEqual([seq + 1, seq + 2]);
  readReplay(await club.replay(id)).verify({ expect: match.info(null).finalHash });
});

test('a commit that landed is announced though nobody asks again', async () => {
  const { match, players } = await club.table();
  const heard = overhear(match);
  atNextCommit((commit) => commit().then(() => Promise.reject(new Outage('connection lost'))));
  await refusal(club.act(match, players));
  await until('the step', () => heard.steps.length > 0);
  expect(heard.steps.map(({ seq }) => seq)).toEqual([match.view.seq]);
});

test('a commit that arrives after the server has given it up is void', async () => {
  const { match, players, id } = await club.table();
  let late;
  atNextCommit(async (commit) => {
    late = commit;
    throw new Outage('timed out');
  });
  await refusal(club.act(match, players));
  await match.command(players[0], { type: 'chat', channel: 'all', text: 'hello?' });
  expect(await late()).toEqual([]);
  expect(await club.steps(id)).toHaveLength(match.view.seq);
});

test('a fault in the referee or a listener is logged without the secret, and the match goes on', async () => {
  const { match, players, id } = await midProcedure();
  const before = match.view;
  const { submit } = Referee.prototype;
  vi.spyOn(Referee.prototype, 'submit').mockImplementationOnce(function (...args) {
    submit.apply(this, args);
    throw new TypeError('a bug');
  });
  expect(await refusal(club.act(match, players))).toBe('internal');
  expect(match.view).toBe(before);
  match.subscribe({
    step() {
      throw new Error('a broken room');
    },
  });
  expect(await club.act(match, players)).toEqual({ seq: before.seq + 1 });

  await match.command(players[0], { type: 'concede' });
  readReplay(await club.replay(id)).verify();
  expect(club.logs.join('')).toMatch(/a bug.*a broken room/s);
  expect(club.logs.join('')).not.toContain(match.info(null).dice.secret);
});

test('a match reopens in the middle of a procedure, plays to its end and verifies', async () => {
  const { match, players, id } = await midProcedure();
  expect(await refusal(club.replay(id))).toBe('not-finished');
  await club.restart();
  const reopened = await club.load(id);
  expect(reopened.view).toEqual(match.view);
  await club.playUntil(reopened, players, ({ result }) => result);
  const replay = readReplay(await club.replay(id));
  replay.verify({ expect: reopened.info(null).finalHash });
  expect(replay.viewAt(replay.lastSeq)).toEqual(reopened.view);
  expect(club.incidents).not.toContain('rewind');
});

test("a procedure that today's rules would not repeat is rewound by a recorded step", async () => {
  const { match, players, id } = await midProcedure();
  const { seq, rolled } = match.view;
  const ruling = '"events":[{"type":"ruling","text":"An older rule"},';
  await restartAfter(
    `update steps set body = replace(replace(body, '"events":[', $3), ',]', ']') where match = $1 and seq = $2`,
    [id, seq, ruling],
  );
  const reopened = await club.load(id);
  await until('the rewind', () => reopened.view.seq > seq);
  expect((await club.steps(id)).at(-1).input).toEqual({ type: 'rewind' });
  expect(reopened.view).toMatchObject({ busy: false, rolled });
  await club.playUntil(reopened, players, ({ result }) => result);
});

test('a match that newer rules have written to is refused, but still listed', async () => {
  const { id } = await club.table();
  await restartAfter('update matches set rules = $2 where id = $1', [id, RULES_VERSION + 1]);
  expect(await refusal(club.matches.open(id))).toBe('newer-match');
  expect((await club.matches.info(id, anyone)).status).toBe('live');
});

test('closing answers the orders that are queued, and refuses later ones', async () => {
  const { match, players, id } = await club.table();
  const heard = overhear(match);
  const queued = club.act(match, players);
  const closing = club.matches.close();
  expect(club.matches.ready).toBe(false);
  const { seq } = await queued;
  await closing;
  expect(await refusal(club.act(match, players))).toBe('unavailable');
  expect(heard.closed).toEqual(['shutdown']);
  await club.open();
  expect((await club.load(id)).view.seq).toBe(seq);
});

test('bots play a whole match by themselves, across a restart, and its replay is small', async () => {
  const [host] = await club.players(1);
  const match = await club.lobby(host, { seats: [{ bot: 'random' }, { bot: 'random' }] });
  await until('some play', () => match.view.seq > 10);
  await club.restart();
  expect(match.view.result).toBeNull();
  const { finalHash } = await club.finished(match.id);
  const text = await club.replay(match.id);
  readReplay(text).verify({ expect: finalHash });
  expect(gzipSync(text).length).toBeLessThan(100_000);
  expect(club.incidents).not.toContain('bot-refused');
});
