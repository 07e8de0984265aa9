import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect as dial } from 'node:net';
import { promisify } from 'node:util';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { REACTIONS } from '../../client-sdk/protocol/index.ts';
import { until } from '../support/daemon.ts';
import { httpClient, httpTable } from '../support/plain-http.ts';
import { startTestServer } from '../support/server.ts';
import { fieldOf, joinStock, playStock } from '../support/stock-colyseus.ts';

const server = await startTestServer({ CHAT_PER_MINUTE: '3', SOCKET_BACKLOG_KB: '64', SOCKETS_PER_PLAYER: '2' });
afterAll(() => server.close());
const { url } = server;
const anyone = httpClient(url);
const table = (options) => httpTable([url, url], options);
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

describe('plain HTTP', () => {
  test('plays a match to its end, and a stream that is broken off resumes with no gap or repeat', async () => {
    const { info, path, playOne } = await table();
    const first = await anyone.stream(`${path}/stream`);
    for (let orders = 0; orders < 5; orders++) await playOne();
    await until('some steps', () => first.events.length >= 4);
    first.close();
    await first.ended;
    for (let orders = 0; orders < 5; orders++) await playOne();
    const second = await anyone.stream(`${path}/stream?after=1`, { 'last-event-id': first.events.at(-1).id });
    while (await playOne());
    await second.ended;

    const events = [...first.events, ...second.events];
    const replay = await (await server.player()).replay(info.id);
    expect(events.map(({ id }) => Number(id))).toEqual(numbers(1, replay.lastSeq));
    expect(events.map(({ data }) => data)).toEqual(replay.steps);
    expect(await anyone.call(`${path}/view`)).toEqual({ view: replay.viewAt(replay.lastSeq) });
    expect((await anyone.stream(`${path}/stream`, { 'last-event-id': events.at(-1).id })).response.status).toBe(204);
  });

  test('an order is applied once, whichever way it is sent again, and a socket hears of it', async () => {
    const { info, path, players } = await table();
    const [decision] = (await anyone.call(`${path}/view`)).view.decisions;
    const player = players[decision.seat];
    const room = await joinStock(url, 'play', { id: info.id, token: player.token });
    onTestFinished(() => room.leave());
    const order = { decision: decision.id, order: decision.default, key: 'once' };
    expect(await player.call(`${path}/orders`, order)).toEqual({ seq: 2 });
    expect(await player.call(`${path}/orders`, order)).toEqual({ seq: 2 });
    expect(await room.request('ask', { type: 'act', ...order })).toEqual({ seq: 2 });
    expect(room.state.seq).toBe(2);
  });

  test("has the socket's guards", async () => {
    const { path, players } = await table();
    const [decision] = (await anyone.call(`${path}/view`)).view.decisions;
    const order = { decision: decision.id, order: decision.default, key: 'k' };
    const stranger = httpClient(url, (await server.player()).token);
    const say = () => players[0].call(`${path}/requests`, { type: 'chat', channel: 'all', text: 'Again' });
    const answers = [
      await anyone.call(`${path}/orders`, order),
      await stranger.call(`${path}/orders`, order),
      await anyone.call(`${path}/requests`, { type: 'concede' }),
      await players[1 - decision.seat].call(`${path}/orders`, order),
      await players[0].call(`${path}/orders`, { ...order, order: { type: 'dance' } }),
      await players[0].call(`${path}/orders`, { ...order, key: 'k'.repeat(70_000) }),
      await say().then(say).then(say).then(say),
    ];
    expect(answers.map(({ status, code }) => `${status} ${code}`)).toEqual([
      '401 unauthorised',
      '403 not-seated',
      '403 not-seated',
      '422 not-your-decision',
      '400 malformed',
      '413 too-large',
      '429 rate-limited',
    ]);
    expect((await anyone.stream(`${path}/stream`, { 'last-event-id': 'soon' })).response.status).toBe(400);
  });

  test('a private match needs its key', async () => {
    const { info, path } = await table({ private: true });
    const { watch: key } = info.keys;
    const query = { type: 'check', decision: 99, order: { type: 'end' } };
    for (const part of ['view', 'stream']) expect((await anyone.call(`${path}/${part}`)).code).toBe('not-found');
    expect((await anyone.call(`${path}/queries`, query)).code).toBe('not-found');
    expect((await anyone.call(`${path}/view?key=${key}`)).view.seq).toBe(1);
    expect(await anyone.call(`${path}/queries?key=${key}`, query)).toMatchObject({ legal: false });
    expect(await anyone.call(`${path}/queries`, { query, key })).toMatchObject({ legal: false });
  });

  // These four mostly wait for the server's timers, so they wait together.
  test.concurrent('a stream counts as present, within the limit on sockets', async ({ expect }) => {
    const { info, path, players } = await table();
    const match = await server.keep((await server.player()).watch(info.id));
    const streams = [];
    for (const reader of [anyone, players[1], players[1], players[1]])
      streams.push(await reader.stream(`${path}/stream`));
    expect(streams.map(({ response }) => response.status)).toEqual([200, 200, 200, 429]);
    await expect.poll(() => match.presence, { timeout: 20_000 }).toEqual({ seats: [false, true], spectators: 2 });
    for (const stream of streams) stream.close();
    await expect.poll(() => match.presence, { timeout: 20_000 }).toEqual({ seats: [false, false], spectators: 1 });
  });

  test.concurrent("a player's stream says each time that a match needs them, and ends with their token", async () => {
    const { info, path, players, playOne } = await table();
    const streams = await Promise.all(players.map((player) => player.stream('/players/me/stream')));
    const turns = [0, 0];
    for (let last; turns[0] + turns[1] < 5; await playOne()) {
      const { seat } = (await anyone.call(`${path}/view`)).view.decisions[0];
      if (seat !== last) turns[seat]++;
      last = seat;
      await until('the news', () => streams[seat].events.length === turns[seat], 4000);
    }
    expect(streams[0].events[0]).toMatchObject({ event: 'waiting', data: { id: info.id, awaits: ['move'] } });
    const [device] = await players[0].call('/players/me/devices');
    await players[0].call(`/players/me/devices/${device.id}`, undefined, 'DELETE');
    await streams[0].ended;
    expect(streams[0].events.at(-1)).toMatchObject({ event: 'refusal', data: { code: 'unauthorised' } });
    streams[1].close();
  });

  test.concurrent("a match's stream ends when its device is signed out", async () => {
    const { path, players } = await table({ private: true });
    const stream = await players[0].stream(`${path}/stream`);
    const [device] = await players[0].call('/players/me/devices');
    await players[0].call(`/players/me/devices/${device.id}`, undefined, 'DELETE');
    await stream.ended;
    expect(stream.events.at(-1)).toMatchObject({ event: 'refusal', data: { code: 'unauthorised' } });
  });

  test.concurrent('a reader that takes nothing is dropped', async ({ onTestFinished }) => {
    const { path, players } = await table();
    // Requests sent ahead on one line wait behind the first, as if their reader had stopped.
    const socket = dial(server.port, '127.0.0.1').pause();
    onTestFinished(() => socket.destroy());
    await once(socket, 'connect');
    socket.write(`GET /api${path}/stream HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(2));
    for (let n = 0; n < 120; n++) {
      const orders = Object.fromEntries(REACTIONS.map((reaction) => [reaction, n % 2 ? 'ask' : 'never']));
      await players[0].call(`${path}/requests`, { type: 'standing-orders', orders });
    }
    await until('the drop', async () =>
      /^hellfire_slow_sockets_total 1/m.test(await (await fetch(`${url}/metrics`)).text()),
    );
  });

  test('the Python bot moves, shoots and charges through a whole match', async () => {
    const orders = new Set();
    // A game can end with no charge in reach.
    for (let games = 0; games < 5 && !orders.has('charge'); games++) {
      const { stdout } = await promisify(execFile)('python3', ['examples/bot.py', url]);
      const replay = await (await server.player()).replay(/matches\/(\w+) ended/.exec(stdout)[1]);
      expect(['turn-limit', 'wiped-out']).toContain(replay.viewAt(replay.lastSeq).result.reason);
      for (const { input } of replay.steps) if (input.seat === 0) orders.add(input.order?.type);
    }
    expect([...orders]).toEqual(expect.arrayContaining(['move', 'shoot', 'charge']));
  }, 180_000);
});

describe('an unmodified Colyseus client', () => {
  test('joins by name, reads the state by reflection, sends objects and plays to the end', async () => {
    const clients = [await server.player(), await server.player()];
    const { id, keys } = await clients[0].createMatch({ mission: 'firefight', private: true });
    const rooms = [];
    for (const { token } of clients) rooms.push(await joinStock(url, 'play', { id, token, key: keys.seat }));
    const watcher = await joinStock(url, 'watch', { id, key: keys.watch });
    onTestFinished(() => Promise.all([...rooms, watcher].map((room) => room.leave())));
    const [result] = await Promise.all([...rooms.map(playStock), playStock(watcher, null)]);

    const replay = await clients[0].replay(id);
    const view = replay.viewAt(replay.lastSeq);
    expect([result, fieldOf(watcher, 'turn')]).toEqual([view.result, view.turn]);
    expect(watcher.state.models.map(({ x }) => x / 100)).toEqual(view.models.map(({ x }) => x));
  });

  test('is told why it is refused', async () => {
    const { info, players } = await table();
    await expect(joinStock(url, 'play', { id: info.id, token: 'stolen' })).rejects.toThrow(/does not know that token/);
    await expect(joinStock(url, 'watch', { id: 'nothing' })).rejects.toThrow(/no such match/);
    await expect(joinStock(url, 'play', { id: info.id })).rejects.toThrow(/token/);
    const room = await joinStock(url, 'play', { id: info.id, token: players[0].token });
    onTestFinished(() => room.leave());
    for (const [payload, code] of [
      [{ type: 'act', decision: 999, order: { type: 'end' }, key: 'k' }, 'stale-decision'],
      [{ type: 'ping', x: Number.NaN, y: 1 }, 'malformed'],
      [{ type: 'ping', x: 10n ** 18n, y: 1 }, 'malformed'],
      [undefined, 'malformed'],
    ]) {
      await expect(room.request('ask', payload)).rejects.toMatchObject({ reason: { code } });
    }
  });
});
