import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../server/store/database.ts';
import { httpClient, httpTable } from '../support/plain-http.ts';
import { startTestServer } from '../support/server.ts';
import { bearer } from './raw.ts';

async function serverWith(env) {
  const server = await startTestServer(env);
  onTestFinished(server.close);
  return server;
}

test('all the guests at one address share a daily allowance, which no order and no other address spends', async () => {
  const server = await serverWith({ STORED_MB_PER_DAY: '1', TRUSTED_PROXIES: 'loopback' });
  const { players, path, playOne } = await httpTable([server.url, server.url]);
  const save = async (n, more = {}) => {
    const headers = { ...bearer(players[n % 2]), ...more };
    const body = JSON.stringify({ list: { junk: 'x'.repeat(240_000) } });
    return (await fetch(`${server.url}/api/players/me/armies/a${n}`, { method: 'PUT', headers, body })).json();
  };
  const impossible = { mission: 'firefight', players: 2, seats: [{}, {}, { army: { name: 'x'.repeat(240_000) } }] };
  for (let n = 0; n < 5; n++) expect((await players[0].call('/matches', impossible)).code).toBe('invalid-setup');

  const answers = await Promise.all([0, 1, 2, 3, 4, 5].map((n) => save(n)));
  expect(answers.map(({ detail }) => detail ?? 'saved').sort()).toEqual([
    ...Array(2).fill(expect.stringMatching(/megabytes.*1 a day/)),
    ...Array(4).fill('saved'),
  ]);
  expect((await players[0].call('/matches', impossible)).code).toBe('rate-limited');
  expect(await save(6, { 'x-forwarded-for': '192.0.2.1' })).toMatchObject({ id: 'a6' });
  expect(await playOne()).toEqual({ seq: 2 });
  expect(await players[0].call(`${path}/requests`, { type: 'chat', channel: 'all', text: 'Hello' })).toEqual({
    seq: 2,
  });
});

test("chat on a socket spends its address's allowance", async () => {
  const server = await serverWith({ STORED_MB_PER_DAY: '1' });
  const { id, seats, clients } = await server.table({ mission: 'firefight' });
  // Each line counts for a little over 2,000 bytes.
  const text = '語'.repeat(500);
  for (let n = 0; n < 480; n++) await seats[0].say(text);
  const other = httpClient(server.url, clients[1].token);
  const codes = [];
  for (let n = 0; n < 20; n++)
    codes.push((await other.call(`/matches/${id}/requests`, { type: 'chat', channel: 'all', text })).code);
  expect([codes[0], codes[19]]).toEqual([undefined, 'rate-limited']);
});

test('a database at its limit takes nothing new, and its matches play on', async () => {
  const server = await serverWith({ STORAGE_LIMIT_MB: '1' });
  const small = vi.spyOn(Database.prototype, 'size').mockResolvedValue(0);
  const { players, playOne } = await httpTable([server.url, server.url]).finally(() => small.mockRestore());
  await server.stop();
  await server.start();
  for (const [path, body] of [
    ['/players', { name: 'Late' }],
    ['/matches', { mission: 'firefight' }],
  ]) {
    expect(await players[0].call(path, body)).toMatchObject({ status: 507, code: 'storage-full', limit: 1 });
  }
  expect(await playOne()).toEqual({ seq: 2 });
});
