import { once } from 'node:events';
import { Protocol } from '@colyseus/sdk';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Client, connect, type Match } from '../../client-sdk/index.ts';
import { type Decision, LIMITS, type Order } from '../../client-sdk/protocol/index.ts';
import { playUntil, startTestServer, type TestServer } from '../support/server.ts';
import { mutationsOf } from './mutations.ts';
import { bearer, post, rawRoom, rawSocket } from './raw.ts';

let server: TestServer;
let id: string;
let mover: Match;
let waiter: Match;
let client: Client;
let decision: Decision;
let own: number;
let enemy: number;

beforeAll(async () => {
  server = await startTestServer();
  const table = await server.table({ mission: 'firefight', terrain: [] });
  ({ match: mover, decision } = await playUntil(table.seats, ({ kind }) => kind === 'move'));
  id = table.id;
  client = table.clients[mover.seat!]!;
  waiter = table.seats.find((seat) => seat !== mover)!;
  own = mover.view.units.find(({ seat, models }) => seat === mover.seat && models.length > 4)!.id;
  enemy = mover.view.units.find(({ seat }) => seat === waiter.seat)!.id;
});
afterAll(() => server.close());

/** Nothing was stored or rolled, nothing was logged as a fault, and the line still works. */
async function expectUntouched(before: Match['view']) {
  expect(await mover.events(before.seq)).toEqual([]);
  expect(mover.view).toBe(before);
  expect(await mover.query({ type: 'check', decision: decision.id, order: { type: 'end' } })).toMatchObject({
    legal: true,
  });
  expect(server.log.filter((line) => /request failed|fault in a match/.test(line))).toEqual([]);
}

test('a bad order gets a coded refusal, and changes nothing', async () => {
  const before = mover.view;
  const statuses: string[] = [];
  mover.onConnection((status) => statuses.push(status));
  const model = before.models[before.units[own]!.models[0]!]!;
  const towards = { x: before.table.width / 2, y: before.table.height / 2 };
  const far = { x: model.x + (model.x < towards.x ? 13 : -13), y: model.y };
  const refusalOf = (reply: Promise<unknown>) => reply.catch((error) => error.refusal);
  const act = (order: unknown) => refusalOf(mover.act(decision, order as Order));

  expect(await act({ type: 'move', unit: own, paths: [{ model: model.id, path: [far] }] })).toMatchObject({
    code: 'too-far',
    model: model.id,
    measured: 13,
    limit: 6,
  });
  expect(await act({ type: 'move', unit: enemy, towards })).toMatchObject({ code: 'not-your-unit' });
  expect(await act({ type: 'move', unit: 599, towards })).toMatchObject({ code: 'unknown-unit' });
  expect(await act({ type: 'charge', unit: own, target: enemy })).toMatchObject({ code: 'wrong-order' });
  expect(await act({ type: 'move', unit: 'all' })).toMatchObject({
    code: 'malformed',
    problems: [{ place: 'order.unit' }],
  });
  expect(await act({ type: 'move', unit: own, towards: { x: Number.NaN, y: 1 } })).toMatchObject({ code: 'malformed' });
  expect(await act({ type: 'move', unit: own, paths: [{ model: model.id, path: Array(17).fill(far) }] })).toMatchObject(
    {
      code: 'malformed',
      message: expect.stringContaining('16'),
    },
  );
  expect(await act({ type: 'choose', value: 'x'.repeat(LIMITS.socketMessageBytes) })).toMatchObject({
    code: 'too-large',
  });
  expect(await refusalOf(mover.act({ id: decision.id - 1 }, { type: 'end' }))).toMatchObject({
    code: 'stale-decision',
  });
  expect(await refusalOf(waiter.act(decision, { type: 'end' }))).toMatchObject({ code: 'not-your-decision' });

  await expectUntouched(before);
  expect(statuses).toEqual([]);
});

test('a spectator cannot act, even one who holds the seat', async () => {
  const before = mover.view;
  for (const watcher of [await connect(server.url), await server.player(), client]) {
    const spectator = await server.keep(watcher.watch(id));
    expect(spectator.decisions).toEqual([]);
    await expect(spectator.act(decision, { type: 'end' })).rejects.toMatchObject({ code: 'not-seated' });
    await expect(spectator.concede()).rejects.toMatchObject({ code: 'not-seated' });
  }
  await expectUntouched(before);
});

test('fuzzed requests are answered or refused, and change nothing', async () => {
  const before = mover.view;
  const { ask, send, room } = await rawRoom(client, id);
  const point = { x: 10, y: 10 };
  const orders = [
    { type: 'move', unit: own, paths: [{ model: before.units[own]!.models[0], path: [point] }], facing: 90 },
    { type: 'move', unit: own, towards: point, without: [1], exit: true },
    { type: 'shoot', unit: own, target: enemy, fire: [{ model: 1, weapon: 'boltgun', aim: point }] },
    { type: 'deploy', unit: own, positions: [{ model: 1, ...point }] },
  ];
  const queries = [
    ...orders.map((order) => ({ type: 'check', decision: decision.id, order })),
    { type: 'volley', unit: own, target: enemy, fire: [{ model: 1, weapon: 'boltgun', aim: point }] },
    { type: 'sight', unit: own, target: enemy },
    { type: 'charge', unit: own, target: enemy },
    { type: 'targets', unit: own },
  ];
  const request = fc.oneof(
    fc.jsonValue(),
    mutationsOf(queries).map((query) => ({ type: 'query', query })),
    // An order is sent only once the referee has called it illegal, as a mutant may be a fine order.
    mutationsOf(orders).map((order) => ({ type: 'act', decision: decision.id, key: 'fuzz', order })),
  );
  await fc.assert(
    fc.asyncProperty(request, async (sent) => {
      const { type, order } = Object(sent);
      if (
        type === 'act' &&
        (await ask({ type: 'query', query: { type: 'check', decision: decision.id, order } })).legal
      )
        return;
      const reply = await ask(sent);
      expect(reply.code).not.toBe('internal');
      if (type !== 'query') expect(reply).toMatchObject({ code: expect.any(String), message: expect.any(String) });
    }),
    { seed: 1987, numRuns: 600 },
  );
  for (const payload of [undefined, 7, { type: 'surrender' }, '{', '['.repeat(20_000) + ']'.repeat(20_000)]) {
    expect(await send(payload)).toMatchObject({ code: 'malformed' });
  }
  await room.leave();
  await expectUntouched(before);
});

test('frames of noise never stop the server', async () => {
  const before = mover.view;
  const code = fc.constantFrom(Protocol.ROOM_DATA, Protocol.ROOM_REQUEST, Protocol.ROOM_DATA_BYTES, 10, 19, 20, 255);
  const frames = fc.sample(fc.tuple(code, fc.uint8Array({ maxLength: 24 })), { seed: 1993, numRuns: 400 });
  for (let from = 0; from < frames.length; from += 10) {
    const socket = await rawSocket(client, id);
    for (const [first, rest] of frames.slice(from, from + 10)) socket.send(Buffer.of(first, ...rest));
    socket.send('');
    socket.send(Buffer.of(Protocol.LEAVE_ROOM));
    await once(socket, 'close');
  }
  await expectUntouched(before);
});

test('a message of nearly 64 KB is read, and a larger one is not', async () => {
  const { send, room } = await rawRoom(client, id);
  const padded = (bytes: number) => '{"type":"ping","x":1,"y":1}'.padEnd(bytes);
  expect(await send(padded(LIMITS.socketMessageBytes - 16))).toEqual({});
  const left = new Promise((resolve) => room.onLeave(resolve));
  room.send('ask', padded(LIMITS.socketMessageBytes));
  expect(await left).toBe(1009);
});

test('fuzzed HTTP bodies are accepted or refused with a problem, never failed', async () => {
  const before = mover.view;
  const corners = [
    { x: 1, y: 1 },
    { x: 4, y: 1 },
    { x: 4, y: 4 },
  ];
  const list = { name: 'A', units: ['raphael', { unit: 'kranon' }] };
  const lobby = await client.createMatch({ mission: 'firefight' });
  const bodies: Record<string, object[]> = {
    '/api/players': [{ name: 'Ravenwing' }],
    '/api/armies/check': [{ list, mission: 'head-hunt', pointsCap: 500 }, { list: JSON.stringify(list) }],
    '/api/matches': [
      {
        mission: 'firefight',
        players: 3,
        table: { width: 48, height: 48 },
        terrain: [{ kind: 'ruin', corners, cover: 4 }],
      },
      {
        mission: 'firefight',
        clock: { type: 'live', bankSeconds: 60 },
        seats: [{ side: 0, army: list, units: [0] }, { side: 1 }],
      },
    ],
    [`/api/matches/${lobby.id}/seat`]: [
      { seat: 0, side: 0, army: list, ready: false, entropy: 'a'.repeat(32), key: 'k' },
    ],
    [`/api/matches/${id}/connections`]: [{ key: 'k', watch: true }],
  };
  const request = fc.oneof(
    ...Object.entries(bodies).map(([path, valid]) =>
      fc.tuple(fc.constant(path), fc.oneof(mutationsOf(valid), mutationsOf(valid), fc.string())),
    ),
  );
  await fc.assert(
    fc.asyncProperty(request, async ([path, sent]) => {
      const { status, headers, body } = await post(server.url + path, sent, bearer(client));
      expect(status).toBeLessThan(500);
      if (status < 400) return;
      expect(headers.get('content-type')).toContain('application/problem+json');
      expect(body).toMatchObject({ status, code: expect.any(String), detail: expect.any(String) });
    }),
    { seed: 1998, numRuns: 400 },
  );
  await expectUntouched(before);
});

test('an accepted order sent again gets its first answer', async () => {
  const { ask, room } = await rawRoom(client, id);
  const request = { type: 'act', decision: decision.id, order: { type: 'end' }, key: 'once' };
  const { seq } = mover.view;
  expect(await Promise.all([ask(request), ask(request), ask(request)])).toEqual(Array(3).fill({ seq: seq + 1 }));
  expect(await ask({ ...request, key: 'twice' })).toMatchObject({ code: 'stale-decision' });
  expect(await mover.events(seq)).toHaveLength(1);
  await room.leave();
});
