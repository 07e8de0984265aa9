import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { isHostAllowed } from '../../server/guards/origins.ts';
import { readSettings } from '../../server/settings.ts';
import { startTestServer } from '../support/server.ts';

const FORWARDED = { 'x-forwarded-for': '192.0.2.1' };
const COMPOSE = { HOST: '0.0.0.0', TRUSTED_PROXIES: '172.28.40.2', PROXY_LISTEN: '127.0.0.1:2567' };

test.each([
  ['localhost:2567', {}, {}, true],
  ['LOCALHOST:9000', {}, {}, true],
  ['table.localhost:2567', {}, {}, true],
  ['[::1]:2567', {}, {}, true],
  ['127.0.0.1:2567', {}, {}, true],
  ['other.example:2567', {}, {}, false],
  ['other.example', {}, {}, false],
  ['localhost.other.example:2567', {}, {}, false],
  ['127.0.0.1.other.example:2567', {}, {}, false],
  ['other.example:2567', {}, FORWARDED, false],
  ['other.example:2567', { TRUSTED_PROXIES: 'loopback' }, FORWARDED, false],
  ['a:2567', { PUBLIC_ADDRESS: '/a' }, {}, false],
  ['club.example', {}, FORWARDED, true],
  ['club.example', { TRUSTED_PROXIES: 'loopback' }, {}, true],
  ['club.example:2567', { ALLOWED_ORIGINS: 'https://club.example' }, {}, true],
  ['club.example:2567', { PUBLIC_ADDRESS: 'club.example:2567' }, {}, true],
  ['laptop.local:2567', { HOST: '0.0.0.0' }, {}, true],
  ['other.example:2567', COMPOSE, FORWARDED, false],
  ['club.example', COMPOSE, FORWARDED, true],
  ['laptop.local:2567', { ...COMPOSE, PROXY_LISTEN: '0.0.0.0:2567' }, FORWARDED, true],
])('Host %s, with %o and %o: %s', (host, env, headers, allowed) => {
  const request = { headers: { host, ...headers }, socket: { localPort: 2567 } };
  expect(isHostAllowed(request, readSettings(env))).toBe(allowed);
});

test('a foreign name gets neither pages, the API, metrics nor a socket', async () => {
  const server = await startTestServer();
  onTestFinished(server.close);
  const headers = { host: `other.example:${server.port}` };
  for (const path of ['/', '/api/matches', '/metrics']) {
    const [response] = await once(get(server.url + path, { headers }), 'response');
    expect(response.resume().statusCode).toBe(403);
  }
  const [error] = await once(new WebSocket(`ws://127.0.0.1:${server.port}/a/b?sessionId=c`, { headers }), 'error');
  expect(error.message).toContain('403');
});
