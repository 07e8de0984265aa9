import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { Refused } from '../../client-sdk/index.ts';
import { Registry } from '../../server/matches/ownership/registry.ts';
import { Tokens } from '../../server/players/index.ts';
import { Outage } from '../../server/store/index.ts';
import { until } from '../support/daemon.ts';
import { httpClient, httpTable } from '../support/plain-http.ts';
import { startTestServer } from '../support/server.ts';

const server = await startTestServer();
const anyone = httpClient(server.url);
const table = (options) => httpTable([server.url, server.url], options);
const moving = () => new Refused('unavailable', 'The match is moving to another process');
afterEach(() => vi.restoreAllMocks());
afterAll(() => server.close());

test('a reader that is ahead of its match is told so, and sent back to the start', async () => {
  const { path, players } = await table();
  const expectTold = async (stream, measured, limit) => {
    await stream.ended;
    expect(stream.events).toMatchObject([
      { id: '0', event: 'refusal', data: { code: 'ahead-of-match', measured, limit } },
    ]);
  };
  await expectTold(await anyone.stream(`${path}/stream`, { 'last-event-id': '2' }), 2, 1);
  await players[0].call(`${path}/requests`, { type: 'concede' });
  await expectTold(await anyone.stream(`${path}/stream?after=40`), 40, 2);
  expect((await anyone.stream(`${path}/stream?after=2`)).response.status).toBe(204);
  const again = await anyone.stream(`${path}/stream?after=40`, { 'last-event-id': '0' });
  await again.ended;
  expect(again.events.map(({ id }) => id)).toEqual(['1', '2']);
});

test('while its match changes hands, a stream opens with 200 and waits', async () => {
  const [open, hidden] = [await table(), await table({ private: true })];
  const away = vi.spyOn(Registry.prototype, 'open').mockRejectedValue(moving());
  const [reader, stranger] = await Promise.all([open, hidden].map(({ path }) => anyone.stream(`${path}/stream`)));
  expect([reader.response.status, stranger.response.status]).toEqual([200, 200]);
  expect(reader.response.headers.get('content-type')).toContain('text/event-stream');
  away.mockRestore();
  await until('the first step', () => reader.events[0]?.id === '1');
  reader.close();
  await stranger.ended;
  expect(stranger.events).toMatchObject([{ event: 'refusal', data: { code: 'not-found' } }]);
});

test("while the database is down, a player's stream opens with 200 and waits", async () => {
  const { path, players } = await table();
  const [{ seat }] = (await anyone.call(`${path}/view`)).view.decisions;
  const down = vi.spyOn(Tokens.prototype, 'identify').mockRejectedValue(new Outage('down'));
  const stream = await players[seat].stream('/players/me/stream');
  expect(stream.response.status).toBe(200);
  down.mockRestore();
  await until('the news', () => stream.events[0]?.event === 'waiting');
  stream.close();
});
