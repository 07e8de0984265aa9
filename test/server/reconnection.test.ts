import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { connect, type Match } from '../../client-sdk/index.ts';
import { until } from '../support/daemon.ts';
import {
  autoplay,
  caughtUp,
  playUntil,
  startTestServer,
  startWiretap,
  storedView,
  type TestServer,
} from '../support/server.ts';

let server: TestServer;
let tap: Awaited<ReturnType<typeof startWiretap>>;
beforeAll(async () => {
  server = await startTestServer({ SOCKETS_PER_PLAYER: '3' });
});
beforeEach(async () => {
  tap = await startWiretap(server.port);
});
afterEach(() => tap.close());
afterAll(() => server.close());

/** A match in its first Movement phase, and another tab for the seat that must move, whose line can be spoilt. */
async function underWay() {
  const table = await server.table({ mission: 'firefight' });
  const { match, decision } = await playUntil(table.seats, ({ kind }) => kind === 'move');
  const { token } = table.clients[match.seat!]!;
  const tab = await server.keep((await connect(tap.url, { token })).join(table.id));
  return { ...table, match, decision, tab, token };
}

function stepsHeardBy(match: Match) {
  const heard: number[] = [];
  match.onEvents((_events, seq) => heard.push(seq));
  return heard;
}

const between = (after: number, last: number) => Array.from({ length: last - after }, (_, step) => after + step + 1);

test('a second tab has the same seat, and is told of the decision already pending', async () => {
  const { match, decision, tab, seats } = await underWay();
  expect(tab.seat).toBe(match.seat);
  expect(await new Promise((resolve) => tab.onDecision(resolve))).toEqual(decision);
  await caughtUp(seats, (await tab.act(decision, { type: 'end' })).seq);
  await tab.concede();
  expect(await tab.finished).toEqual(await match.finished);
});

test('a line that drops at once after joining comes back to the same decision, announced once', async () => {
  const { decision, tab } = await underWay();
  const statuses: string[] = [];
  const asked: number[] = [];
  tab.onConnection((status) => statuses.push(status));
  tab.onDecision(({ id }) => asked.push(id));
  tap.cut();
  await until('the reconnection', () => statuses.length === 2);
  expect(statuses).toEqual(['reconnecting', 'connected']);
  expect([asked, tab.decisions]).toEqual([[decision.id], [decision]]);
});

test('events missed while away are filled in, once and in order', async () => {
  const { id, seats, tab } = await underWay();
  const away = [tab, await server.keep((await connect(tap.url)).watch(id))];
  const from = tab.view.seq;
  const heard = away.map(stepsHeardBy);
  tap.faults.refusing = true;
  tap.cut();
  await Promise.all(seats.map((seat) => autoplay(seat, () => seat.view.turn >= 2)));
  expect(heard).toEqual([[], []]);

  tap.faults.refusing = false;
  await Promise.all(seats.map((seat) => autoplay(seat)));
  await Promise.all(away.map(({ finished }) => finished));
  const { view } = seats[0]!;
  expect(heard).toEqual(Array(2).fill(between(from, view.seq)));
  for (const match of away) expect(match.view).toStrictEqual(view);
});

test('an order whose reply was lost is applied once, and still answered', async () => {
  const { match, decision, tab } = await underWay();
  const { seq } = tab.view;
  tap.faults.deaf = true;
  const reply = tab.act(decision, { type: 'end' });
  await caughtUp([match], seq + 1);
  tap.cut();
  tap.faults.deaf = false;
  expect(await reply).toEqual({ seq: seq + 1 });
  expect(tab.view.seq).toBe(seq + 1);
  expect(await tab.events(seq)).toHaveLength(1);
});

test('a chat line whose reply was lost is not said twice', async () => {
  const { match, tab } = await underWay();
  tap.faults.deaf = true;
  const said = tab.say('once');
  await until('the line to be heard', () => match.chat.length > 0);
  tap.cut();
  tap.faults.deaf = false;
  await expect(said).rejects.toMatchObject({ code: 'unavailable' });
  await until('the chat to be filled in', () => tab.chat.length > 0);
  expect(match.chat).toHaveLength(1);
});

test('a line that has gone silent is given up and replaced', async () => {
  const { decision, tab } = await underWay();
  tap.faults.deaf = true;
  const reply = tab.act(decision, { type: 'end' });
  await until('the silence to be noticed', () => tab.connection === 'reconnecting');
  tap.faults.deaf = false;
  expect((await reply).seq).toBe(tab.view.seq);
});

test("a player's oldest socket makes way for a new one, and stays closed", async () => {
  const { id, match, token } = await underWay();
  const errors: Error[] = [];
  match.onError((error) => errors.push(error));
  const client = await connect(server.url, { token });
  const newest = [await server.keep(client.join(id)), await server.keep(client.join(id))];
  await until('the oldest to close', () => match.connection === 'closed');
  expect(errors).toMatchObject([{ code: 'forbidden', message: expect.stringContaining('too many') }]);
  expect(newest.map(({ connection }) => connection)).toEqual(['connected', 'connected']);
});

test('a match plays on through two restarts, with nothing lost or doubled', async () => {
  const { id, host, seats } = await server.table({ mission: 'firefight' });
  const everyone = [...seats, await server.keep(host.watch(id))];
  const from = seats[0]!.view.seq;
  const heard = everyone.map(stepsHeardBy);
  const playing = Promise.all(seats.map((seat) => autoplay(seat)));
  for (const steps of [10, 30]) {
    await caughtUp(seats, from + steps);
    await server.stop();
    await until('the clients to notice', () => everyone.every(({ connection }) => connection === 'reconnecting'));
    await server.start();
  }
  await playing;
  await Promise.all(everyone.map(({ finished }) => finished));

  const stored = await storedView(host, id);
  for (const match of everyone) expect(match.view).toStrictEqual(stored);
  expect(heard).toEqual(Array(3).fill(between(from, stored.seq)));
});

test('a listener that throws or rejects is reported, and the others still hear', async () => {
  const { decision, tab } = await underWay();
  const errors: string[] = [];
  tab.onError(({ message }) => errors.push(message));
  tab.onChange(() => {
    throw new Error('thrown');
  });
  tab.onChange(() => Promise.reject(new Error('rejected')));
  const heard = stepsHeardBy(tab);
  const { seq } = await tab.act(decision, { type: 'end' });
  expect([heard, errors]).toEqual([[seq], ['thrown', 'rejected']]);
});

test('a wrong address or token fails at once, in words', async () => {
  tap.faults.refusing = true;
  await expect(connect(tap.url, { name: 'A' })).rejects.toThrow(`Cannot reach ${tap.url}`);
  await expect(connect('localhost:2567')).rejects.toThrow('http://localhost:2567');
  await expect(connect(server.url, { token: 'nobody' })).rejects.toMatchObject({ code: 'unauthorised' });
});
