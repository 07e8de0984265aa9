import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../client-sdk/index.ts';
import { LIMITS } from '../../client-sdk/protocol/index.ts';
import { Contest } from '../chaos/contest.ts';
import { hellfire } from '../support/cli.ts';
import { until } from '../support/daemon.ts';
import { httpClient, httpTable } from '../support/plain-http.ts';
import { sqlAt } from '../support/postgres.ts';
import { playUntil } from '../support/server.ts';
import { joinStock, playStock } from '../support/stock-colyseus.ts';
import { startTopology } from './topology.ts';

const topology = await startTopology();
const { url, servers, postgres, redis, ownerOf } = topology;
afterAll(() => topology.close());
afterEach(() => Promise.all(servers.map((server) => server.daemon.running || server.start())));

const ownerOtherThan = (server, id) =>
  until('a takeover', async () => ![server, undefined].includes(await ownerOf(id)));

async function underWay(seed) {
  const contest = await new Contest().gather(url, { mission: 'firefight', clock: { type: 'live' } });
  onTestFinished(() => contest.leave());
  const ending = contest.finish(seed, 20);
  await until('some play', () => contest.seq > 10);
  return { contest, ending, owner: await ownerOf(contest.id) };
}

test('either process seats a player in a match that the other owns', async () => {
  const [ann, bob] = await Promise.all(servers.map((server, n) => connect(server.url, { name: `Player ${n}` })));
  const { id } = await ann.createMatch({ mission: 'firefight' });
  for (const [n, client] of [ann, bob].entries()) {
    const response = await fetch(`${client.url}/api/matches/${id}/seat`, {
      method: 'POST',
      headers: { authorization: `Bearer ${client.token}` },
      body: JSON.stringify({ entropy: `${n}`.repeat(32) }),
    });
    expect(await response.json()).toMatchObject({ seat: n });
  }
  expect(await ownerOf(id)).toBe(servers[0]);
  expect((await bob.match(id)).status).toBe('live');
});

test('plain HTTP and streams work through the proxy and on either process, and outlast the owner', async () => {
  const { info, path, players, playOne } = await httpTable([servers[0].url, servers[1].url]);
  const survivor = servers[1];
  expect(await ownerOf(info.id)).toBe(servers[0]);
  const steps = await httpClient(`${url}/b`).stream(`${path}/stream`);
  const turns = await httpClient(`${url}/b`, players[1].token).stream('/players/me/stream');
  for (let orders = 0; orders < 12; orders++) expect(await playOne()).toEqual({ seq: orders + 2 });
  await until('the steps, unbuffered', () => steps.events.length === 13 && turns.events.length > 0, 4000);

  await servers[0].daemon.stop('SIGKILL');
  const concede = () => httpClient(url, players[1].token).call(`${path}/requests`, { type: 'concede' });
  const { seq } = await until('a takeover', () => concede().then((reply) => reply.seq && reply));
  await steps.ended;
  turns.close();
  expect(await ownerOf(info.id)).toBe(survivor);
  expect(steps.events.map(({ id }) => Number(id))).toEqual(Array.from({ length: seq }, (_, n) => n + 1));
});

test('with no server to ask, the proxy tells an EventSource to come back', async () => {
  await Promise.all(servers.map(({ daemon }) => daemon.stop('SIGTERM')));
  const response = await fetch(`${url}/api/matches/0123456789abcdef/stream`);
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/event-stream']);
  expect(await response.text()).toBe('retry: 1000\n\n');
  await Promise.all(servers.map((server) => server.start()));
  await until('the proxy to find a server', async () => (await fetch(`${url}/healthz`)).ok);
});

test('unmodified Colyseus clients play a match behind the proxy', async () => {
  const clients = await Promise.all(['Ann', 'Bob'].map((name) => connect(url, { name })));
  const { id } = await clients[0].createMatch({ mission: 'firefight' });
  const rooms = [];
  for (const { token } of clients) rooms.push(await joinStock(url, 'play', { id, token }));
  onTestFinished(() => Promise.all(rooms.map((room) => room.leave())));
  expect(await Promise.all(rooms.map(playStock))).toMatchObject([{ reason: 'turn-limit' }, { reason: 'turn-limit' }]);
});

test('the process that does not own a match gives its suggestions, and both give its review', async () => {
  const host = await connect(servers[0].url, { name: 'Learner' });
  const { id } = await host.createMatch({ mission: 'long-road', pace: 'full' });
  const match = await host.join(id);
  onTestFinished(() => match.leave());
  const { decision } = await playUntil([match], ({ kind }) => kind === 'move');
  expect(await ownerOf(id)).toBe(servers[0]);
  const asking = { decision: decision.id };
  const byOther = await httpClient(servers[1].url, host.token).call(`/matches/${id}/suggestions`, asking);
  expect(byOther).toEqual(await match.suggest(decision));
  await match.act(decision, byOther.order);
  await match.concede();

  // The proxy takes the processes in turn, so each is asked about a file that was sent to the other.
  const viaProxy = await connect(url, { token: host.token });
  const review = await viaProxy.review(await viaProxy.replay(id));
  expect(review.points.length).toBeGreaterThan(2);
  for (const server of servers) expect(await (await connect(server.url)).review(id)).toEqual(review);
});

test('a suggestion that was asked of a dead owner comes from the next one', async () => {
  const host = await connect(servers[0].url, { name: 'Learner' });
  const { id } = await host.createMatch({ mission: 'long-road', pace: 'full' });
  const match = await host.join(id);
  const { decision } = await playUntil([match], ({ kind }) => kind === 'move');
  const suggestion = await match.suggest(decision);
  match.leave();
  await servers[0].daemon.stop('SIGKILL');
  expect(await ownerOf(id)).toBe(servers[0]);
  const survivor = httpClient(servers[1].url, host.token);
  expect(await survivor.call(`/matches/${id}/suggestions`, { decision: decision.id })).toEqual(suggestion);
});

test('the proxy serves health, and keeps metrics private', async () => {
  const paths = ['/healthz', '/metrics', '/Metrics/', '/a/metrics', '/b//metrics', '/c/metrics'];
  const statuses = await Promise.all(paths.map(async (path) => (await fetch(url + path)).status));
  expect(statuses).toEqual([200, 404, 404, 404, 404, 404]);
  expect(await (await fetch(`${servers[0].url}/metrics`)).text()).toContain('hellfire_steps_total');
});

test('behind a further proxy, each player has a rate limit of their own', async () => {
  const check = async (address) => {
    const request = { method: 'POST', headers: { 'x-forwarded-for': address }, body: '{"list":{}}' };
    return (await fetch(`${url}/a/api/armies/check`, request)).status;
  };
  await until('the first to reach its limit', async () =>
    (await Promise.all(Array.from({ length: 50 }, () => check('192.0.2.1')))).includes(429),
  );
  expect(await Promise.all(Array.from({ length: 10 }, () => check('192.0.2.2')))).toEqual(Array(10).fill(422));
});

test("a dead process's match resumes on the other within ten seconds", async () => {
  const { contest, ending, owner } = await underWay('death');
  const killedAt = Date.now();
  await owner.daemon.stop('SIGKILL');
  const [{ seq }] = await sqlAt(postgres.url, 'select max(seq) as seq from steps where match = $1', [contest.id]);
  await until('play to go on', () => contest.seq > seq + 2);
  expect(Date.now() - killedAt).toBeLessThan(10_000);
  await ending;
});

test('a process that was only paused cannot fork the match, though orders wait in its sockets', async () => {
  const contest = await new Contest().gather(url, { mission: 'firefight' });
  onTestFinished(() => contest.leave());
  const witness = await until('a decision', () => contest.witnesses.find(({ match }) => match.decisions[0]));
  const owner = await ownerOf(contest.id);
  owner.daemon.signal('SIGSTOP');
  const seq = await witness.act();
  await ownerOtherThan(owner, contest.id);
  await until('everyone to follow', () => contest.seq === seq);

  owner.daemon.signal('SIGCONT');
  await until('it to learn', () => owner.daemon.output.includes('has lost its matches'));
  await until('it to serve again', async () => (await owner.health()) === 200);
  expect(await ownerOf(contest.id)).not.toBe(owner);
  await contest.finish('pause');
});

test('a process that drains hands its match over without waiting for its lease', async () => {
  const { contest, ending, owner } = await underWay('drain');
  expect(await owner.daemon.stop('SIGTERM')).toBe(0);
  expect(await ownerOf(contest.id)).not.toBe(owner);
  await ending;
});

test('a match under way needs no Redis, and new ones start once it is back', async () => {
  const { contest, ending } = await underWay('redis');
  await redis.crash();
  const { seq } = contest;
  await until('play to go on', () => contest.seq > seq + 10);
  await redis.start();
  await Promise.all([ending, (await underWay('after')).ending]);
});

test('a revocation, and the operator’s command, reach sockets on the other process', async () => {
  const [ann, bob] = await Promise.all(['Ann', 'Bob'].map((name) => connect(url, { name })));
  const { id } = await ann.createMatch({ mission: 'ambush' });
  const phone = await (await connect(url)).signIn({ code: (await ann.account.signInLink()).code });
  const sockets = [await phone.join(id), await bob.join(id), await ann.join(id)];
  for (const socket of sockets) {
    socket.onError(() => {});
    onTestFinished(() => socket.leave());
  }
  const owner = await ownerOf(id);
  const elsewhere = await connect(servers.find((server) => server !== owner).url, { token: phone.token });
  await elsewhere.account.signOut();
  await expect(sockets[0].finished).rejects.toMatchObject({ code: 'unauthorised' });

  const admin = (...args) => hellfire(['admin', ...args], { DATABASE_URL: postgres.url });
  await sockets[1].say('Something vile');
  expect((await admin('remove-line', id, '1')).code).toBe(0);
  await until('the line to go', () => sockets[2].chat.length === 0);
  expect(await admin('end', id)).toMatchObject({ code: 0, stderr: '' });
  expect(await sockets[2].finished).toMatchObject({ reason: 'abandoned' });
  await admin('ban', bob.player.id);
  await until('the ban', () => sockets[1].connection === 'closed');
});

test('the proxy passes on a file of the largest size, and waits for work that is slow', async () => {
  const { token } = await connect(url, { name: 'Author' });
  const { call } = httpClient(url, token);
  const replay = ' '.repeat(LIMITS.replayBytes - 100);
  expect(await call('/replays/play-on', { from: { replay, step: 1 } })).toMatchObject({ code: 'invalid-replay' });

  for (const { daemon } of servers) daemon.signal('SIGSTOP');
  const reviewed = call('/missions/review', { mission: { name: 'Brawl', length: 1, scoring: ['units'] } });
  await sleep(5500);
  for (const { daemon } of servers) daemon.signal('SIGCONT');
  expect(await reviewed).toMatchObject({ info: { name: 'Brawl' } });
  for (const server of servers) await until('it to serve again', async () => (await server.health()) === 200);
});
