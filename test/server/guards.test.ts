import { once } from 'node:events';
import { Protocol } from '@colyseus/sdk';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from '../../client-sdk/index.ts';
import { LIMITS, VERSION_HEADER } from '../../client-sdk/protocol/index.ts';
import { HostedMatch } from '../../server/matches/live/hosted-match.ts';
import { Referee } from '../../server/rules/index.ts';
import { until } from '../support/daemon.ts';
import { playUntil, startTestServer, type TestServer } from '../support/server.ts';
import { squads } from './lists.ts';
import { bearer, metric, post, rawRoom, rawSocket, socketUrl } from './raw.ts';

let server: TestServer;
function withServer(env: Record<string, string>) {
  beforeAll(async () => {
    server = await startTestServer(env);
  });
  afterAll(() => server.close());
}

const createPlayerFrom = async (address: string) =>
  (await post(`${server.url}/api/players`, { name: 'A' }, { 'x-forwarded-for': address })).status;

describe('rates', () => {
  withServer({
    PLAYERS_PER_MINUTE: '4',
    MATCHES_PER_MINUTE: '2',
    MESSAGES_PER_SECOND: '20',
    MESSAGE_BURST: '10',
    QUERIES_PER_SECOND: '1',
    CHAT_PER_MINUTE: '2',
    SIGN_INS_PER_MINUTE: '3',
  });
  let owner;
  const codesOf = (replies: { code?: string }[]) => replies.map(({ code }) => code ?? 'ok');

  test('each limit refuses by name and leaves the socket open, and the SDK waits and retries', async () => {
    const { id, host, seats } = await server.table({ mission: 'firefight' });
    owner = host;
    const { ask, room } = await rawRoom(host, id);
    const times = (count: number, request: object) => Promise.all(Array.from({ length: count }, () => ask(request)));

    const chat = await times(3, { type: 'chat', channel: 'all', text: 'hello' });
    expect(codesOf(chat)).toEqual(['ok', 'ok', 'rate-limited']);
    expect(chat[2].message).toBe('Too many chat lines; the limit is 2 a minute');
    const queries = await times(3, { type: 'query', query: { type: 'check', decision: 0, order: { type: 'end' } } });
    expect(codesOf(queries)).toEqual(['ok', 'ok', 'rate-limited']);
    const flood = await times(100, { type: 'ready', ready: true });
    // The allowance refills meanwhile, so any one of them may get through.
    const refusals = flood.filter(({ code }) => code === 'rate-limited');
    expect(refusals.length).toBeGreaterThan(50);
    expect(refusals.at(-1)).toMatchObject({ limit: 20, retryAfterMs: expect.any(Number) });
    expect(room.connection.isOpen).toBe(true);
    await room.leave();

    await expect(Promise.all(Array.from({ length: 25 }, () => seats[0]!.ready()))).resolves.toHaveLength(25);

    await host.createMatch({ mission: 'firefight' });
    const refused = await post(`${server.url}/api/matches`, { mission: 'firefight' }, bearer(host));
    expect([refused.status, refused.body.limit]).toEqual([429, 2]);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  });

  test('a socket that floods regardless is dropped', async () => {
    const client = await server.player();
    const socket = await rawSocket(client, (await client.matches()).matches[0]!.id);
    for (let frame = 0; frame < 2000; frame++) socket.send(Buffer.of(Protocol.PING));
    await once(socket, 'close');
    expect(server.log.join()).toContain('Too many frames');
  });

  test('a forwarding header from an untrusted client does not buy a new allowance', async () => {
    const statuses = [];
    for (let host = 1; host <= 6; host++) statuses.push(await createPlayerFrom(`192.0.2.${host}`));
    expect(statuses.slice(-2)).toEqual([429, 429]);
  });

  test('one address has few tries at signing in, whichever handles and links it tries, and its players are not hindered', async () => {
    const visitor = await connect(server.url);
    const tries = [{ handle: 'ann', password: 'x' }, { code: 'x' }, { handle: 'bob', password: 'x' }, { code: 'y' }];
    const codes = [];
    for (const credentials of tries) codes.push(await visitor.signIn(credentials).catch(({ code }) => code));
    expect(codes).toEqual(['wrong-password', 'not-found', 'wrong-password', 'rate-limited']);
    await owner.account.claim({ handle: 'owner', password: 'long enough' });
  });
});

describe('behind a proxy', () => {
  withServer({ PLAYERS_PER_MINUTE: '20', TRUSTED_PROXIES: 'loopback', ALLOWED_ORIGINS: 'https://club.example' });

  test('each forwarded address has its own allowance, and an IPv6 network shares one', async () => {
    const statuses = await Promise.all(
      Array.from({ length: 25 }, (_, host) => createPlayerFrom(`2001:db8::${host + 1}`)),
    );
    expect(statuses).toContain(429);
    expect(await createPlayerFrom('2001:db8:0:1::1')).toBe(201);
  });

  test.each([
    ['/api/server', null],
    ['/matchmake/joinOrCreate/play', 'true'],
  ])('a page may call %s with a token, and read its version even from a refusal', async (path, credentials) => {
    const origin = 'https://club.example';
    const granted = async (method) => {
      const { headers } = await fetch(server.url + path, { method, headers: { origin } });
      const names = [
        'allow-origin',
        'allow-credentials',
        'expose-headers',
        'allow-methods',
        'allow-headers',
        'max-age',
      ];
      return names.map((name) => headers.get(`access-control-${name}`));
    };
    const always = [origin, credentials, VERSION_HEADER];
    expect(await granted('POST')).toEqual([...always, null, null, null]);
    expect(await granted('OPTIONS')).toEqual([
      ...always,
      'GET, POST, PUT, DELETE',
      'Authorization, Content-Type, Last-Event-ID',
      '7200',
    ]);
  });

  test('only set origins are answered, over HTTP and sockets, and never with credentials', async () => {
    const from = (origin: string, method = 'GET') => fetch(`${server.url}/api/server`, { method, headers: { origin } });
    for (const origin of ['https://club.example', 'http://localhost:5173']) {
      const { status, headers } = await from(origin, 'OPTIONS');
      expect([status, headers.get('access-control-allow-origin')]).toEqual([204, origin]);
      expect(headers.get('access-control-allow-credentials')).toBeNull();
    }
    for (const origin of ['https://other.example', 'https://club.example.other.example', 'null']) {
      const { status, headers } = await from(origin);
      expect([status, headers.get('access-control-allow-origin')]).toEqual([403, null]);
    }

    const host = await server.player();
    const url = await socketUrl(host, (await host.createMatch({ mission: 'firefight' })).id);
    const [error] = await once(new WebSocket(url, { origin: 'https://other.example' }), 'error');
    expect(error.message).toContain('403');
    expect(url).not.toContain(host.token);
  });
});

describe('sockets', () => {
  withServer({ SOCKET_BACKLOG_KB: '64' });

  test("Colyseus's own routes do not exist, and no request can choose a seed", async () => {
    for (const method of ['create', 'joinOrCreate', 'join', 'joinById', 'reconnect']) {
      expect((await post(`${server.url}/matchmake/${method}/players`, { seed: 1 })).body.code).toBe('not-found');
    }
    const seeded = await post(
      `${server.url}/api/matches`,
      { mission: 'firefight', seed: 1 },
      bearer(await server.player()),
    );
    expect(seeded.body).toMatchObject({ code: 'malformed', detail: expect.stringContaining('seed') });
  });

  test('a reservation opens one socket, and a made-up one opens none', async () => {
    const { id, host } = await server.table({ mission: 'firefight' });
    const url = await socketUrl(host, id);
    const first = new WebSocket(url);
    await once(first, 'message');
    for (const other of [
      url,
      url.replace(/sessionId=.*/, 'sessionId=guess'),
      url.replace(/sessionId=.*/, 'sessionId=__proto__'),
    ]) {
      expect((await once(new WebSocket(other), 'close'))[0]).toBe(4002);
    }
    expect((await once(new WebSocket(new URL('/', url)), 'error'))[0].message).toContain('404');
    first.close();
  });

  test.each([
    ['the referee', () => vi.spyOn(Referee.prototype, 'submit')],
    ['a message handler', () => vi.spyOn(HostedMatch.prototype, 'command')],
  ])('a fault in %s is a refusal, not a success or a crash, and the match plays on', async (place, spy) => {
    const { seats } = await server.table({ mission: 'firefight' });
    const { match, decision } = await playUntil(seats, ({ kind }) => kind === 'move');
    const { seq } = match.view;
    spy().mockImplementationOnce(() => {
      throw new TypeError(`a private detail of ${place}`);
    });
    const refusal = await match.act(decision, { type: 'end' }).catch((error) => error);
    expect(refusal.code).toBe('internal');
    expect(refusal.message).not.toContain('private');
    expect(server.log.join()).toContain(`a private detail of ${place}`);
    expect(await match.act(decision, { type: 'end' })).toEqual({ seq: seq + 1 });
  });

  test('a spectator who stops reading is dropped, while the others carry on', async () => {
    const host = await server.player();
    const { id } = await host.createMatch({
      mission: 'firefight',
      table: { width: 144, height: 96 },
      seats: [{}, { army: squads(15) }],
    });
    const match = await server.keep(host.join(id, { ready: false, army: squads(15) }));
    const prompt = await server.keep(host.watch(id));
    const slow = await rawSocket(await connect(server.url), id);
    slow.pause();
    // Each change to the lobby sends both lists again, which soon fills the kernel's own buffers.
    for (let round = 0; round < 300 && (await metric(server.url, 'hellfire_slow_sockets_total')) === 0; round++) {
      await match.changeSeat({ army: squads(15, `List ${round % 2}`) });
    }
    expect(await metric(server.url, 'hellfire_slow_sockets_total')).toBe(1);
    await until(
      'the prompt spectator',
      () => prompt.info.lists === match.info.lists && match.presence.spectators === 1,
    );
    slow.terminate();
  });

  test('a match full of spectators turns away the next, and never a player', async () => {
    const { id, host, seats } = await server.table({ mission: 'firefight' });
    const anonymous = await connect(server.url);
    // A reservation counts as a spectator until it lapses.
    for (let made = 0; made < LIMITS.spectators; made += 50) {
      await Promise.all(Array.from({ length: 50 }, () => socketUrl(anonymous, id)));
    }
    await expect(anonymous.watch(id)).rejects.toMatchObject({ code: 'match-full', refusal: { limit: 1000 } });
    expect((await server.keep(host.join(id))).view).toStrictEqual(seats[0]!.view);
  });
});
