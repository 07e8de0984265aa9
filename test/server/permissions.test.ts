/** Who may do what: every route and every message, against every role. */
import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../client-sdk/index.ts';
import { socketRequestSchema } from '../../client-sdk/protocol/index.ts';
import { until } from '../support/daemon.ts';
import { useCheapPasswords } from '../support/passwords.ts';
import { startTestServer } from '../support/server.ts';
import { bearer, rawRoom } from './raw.ts';

useCheapPasswords();
const server = await startTestServer();
afterAll(() => server.close());

const ENTROPY = 'a'.repeat(32);
const QUERY = { type: 'check', decision: 1, order: { type: 'end' } };
const LIST = { name: 'Wing', units: ['arion'] };

/** A private match for four that its host does not play in. Every role is new, so that no cell spoils the next. */
async function gathering(stage: 'open' | 'live' | 'finished') {
  const names = ['host', 'player', 'rival', 'invited', 'spectator', 'silenced', 'removed', 'outsider', 'revoked'];
  const roles = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await server.player(name)])));
  const { host, player, rival, invited } = roles;
  const seats = [{}, {}, { player: invited.player.id }, stage === 'open' ? {} : { bot: 'random' }];
  const { id, keys } = await host.createMatch({ mission: 'firefight', private: true, seats });
  const sitters = stage === 'open' ? [player, rival] : [player, rival, invited];
  for (const each of sitters) await call(each, 'post', `/api/matches/${id}/seat`, { entropy: ENTROPY, key: keys.seat });
  const desk = await host.watch(id);
  for (const restriction of ['silenced', 'removed']) await desk.restrict(roles[restriction].player, restriction);
  desk.leave();
  await roles.revoked.account.signOut();
  for (const each of stage === 'finished' ? [player, invited] : []) await tell(each, id, {}, { type: 'concede' });
  // Each removal changes the keys.
  const keyOf = async (role) =>
    ['anonymous', 'spectator', 'silenced', 'removed', 'revoked'].includes(role)
      ? (await host.match(id)).keys.watch
      : undefined;
  return { id, keyOf, roles: { ...roles, anonymous: await connect(server.url) } };
}

async function call(client, method, path, body?) {
  const response = await fetch(server.url + path, { method, headers: bearer(client), body: JSON.stringify(body) });
  if (!response.ok) return (await response.json()).code;
  await response.body?.cancel();
  return 'yes';
}

async function tell(client, id, access, message) {
  const { room, ask } = await rawRoom(client, id, access);
  const { code = 'yes' } = await ask(message);
  await room.leave();
  return code;
}

/** A cell is `yes`, or the first letters of its refusal's code. */
const CODES = {
  yes: 'yes',
  una: 'unauthorised',
  for: 'forbidden',
  404: 'not-found',
  mal: 'malformed',
  sea: 'not-seated',
  bad: 'wrong-password',
  sta: 'stale-decision',
  act: 'cannot-act',
  beg: 'already-started',
  end: 'match-over',
  rep: 'invalid-replay',
};
const cells = (row) =>
  row
    .trim()
    .split(/ +/)
    .map((cell) => CODES[cell]);

describe('routes', () => {
  const ROLES = ['anonymous', 'revoked', 'outsider', 'removed', 'silenced', 'spectator', 'host', 'player'];
  const ANYONE = '    yes yes yes yes yes yes yes yes';
  const VISITORS = '  yes una yes yes yes yes yes yes';
  const SIGNED_IN = ' una una yes yes yes yes yes yes';
  const ADMITTED = '  yes una 404 for yes yes yes yes';
  const ORGANISER = ' una una for for for for yes for';
  const CUP = { name: 'Cup', format: 'swiss', rounds: 2, match: { mission: 'firefight' } };
  const TABLE = {
    'get /api/server': [ANYONE],
    'get /api/missions': [ANYONE],
    'get /api/missions/schema.json': [ANYONE],
    'get /api/missions/{id}/file': ['404 404 404 404 404 404 404 404'],
    'post /api/missions/review': [ANYONE, { mission: { name: 'Brawl' } }],
    'post /api/missions/trials': [SIGNED_IN, { mission: 'rampage', game: 0 }],
    'post /api/replays/play-on': ['una una rep rep rep rep rep rep', { from: { replay: '{}', step: 1 } }],
    'post /api/replays/reviews': ['una una rep rep rep rep rep rep', { replay: '{}' }],
    'get /api/replays/reviews/{id}': ['una una 404 404 404 404 404 404'],
    'get /api/catalogue': [ANYONE],
    'get /api/push': [ANYONE],
    'get /api/armies/schema.json': [ANYONE],
    'get /api/armies/options': [ANYONE],
    'get /api/armies/stock': [ANYONE],
    'post /api/armies/check': [ANYONE, { list: LIST }],
    'post /api/armies/review': [ANYONE, { list: LIST }],
    'post /api/tables/check': [ANYONE, { mission: 'ambush' }],
    'post /api/players': [ANYONE, { name: 'New' }],
    'post /api/links/read': ['404 404 404 404 404 404 404 404', { code: 'guess' }],
    'post /api/links/use': [' 404 una 404 404 404 404 404 404', { code: 'guess' }],
    'post /api/sessions': ['  bad una bad bad bad bad bad bad', { handle: 'nobody', password: 'a guess' }],
    'get /api/players/{id}': [VISITORS],
    'get /api/players/{id}/results.csv': [VISITORS],
    'get /api/matches': [VISITORS],
    'post /api/matches': [SIGNED_IN, { mission: 'ambush' }],
    'get /api/matches/{id}': [ADMITTED],
    'get /api/matches/{id}/steps': [ADMITTED],
    'get /api/matches/{id}/chat': [ADMITTED],
    'get /api/matches/{id}/replay': [ADMITTED],
    'get /api/matches/{id}/review': [ADMITTED],
    'post /api/matches/{id}/connections': [ADMITTED, {}],
    'get /api/matches/{id}/view': [ADMITTED],
    'get /api/matches/{id}/stream': [ADMITTED],
    'post /api/matches/{id}/queries': [ADMITTED, { query: QUERY }],
    'post /api/matches/{id}/orders': [
      'una una 404 for sea sea sea end',
      { decision: 9999, order: { type: 'end' }, key: 'a' },
    ],
    'post /api/matches/{id}/suggestions': ['una una 404 for sea sea sea end', { decision: 1 }],
    'post /api/matches/{id}/requests': ['sea una 404 for sea sea sea end', { type: 'draw', offer: true }],
    'post /matchmake/joinOrCreate/watch': [ADMITTED, {}],
    'post /matchmake/joinOrCreate/play': ['mal una 404 for for for end yes', {}],
    'post /api/matches/{id}/seat': ['una una 404 for for for end yes', { entropy: ENTROPY }],
    'get /api/matches/{id}/ratings': [ADMITTED],
    'get /api/ratings': [ANYONE],
    'get /api/tournaments': [VISITORS],
    'post /api/tournaments': ['una una for for for for yes for', CUP],
    'get /api/tournaments/{id}': [ANYONE],
    'get /api/tournaments/{id}/standings.csv': [ANYONE],
    'get /api/tournaments/{id}/results.csv': [ANYONE],
    'get /api/tournaments/{id}/lists': ['for una for for for for for yes'],
    'post /api/tournaments/{id}/entries': [SIGNED_IN, {}],
    'post /api/tournaments/{id}/approvals': [ORGANISER, { entrant: 1 }],
    'post /api/tournaments/{id}/removals': [ORGANISER, { entrant: 2, reason: 'Late' }],
    'post /api/tournaments/{id}/rounds': [ORGANISER, {}],
    'delete /api/tournaments/{id}/entries': [SIGNED_IN],
    'post /api/tournaments/{id}/end': [ORGANISER, {}],
    'get /api/players/me': [SIGNED_IN],
    'put /api/players/me': [SIGNED_IN, { name: 'Renamed' }],
    'put /api/players/me/armies/{id}': [SIGNED_IN, { list: LIST }],
    'get /api/players/me/armies/{id}': [SIGNED_IN],
    'get /api/players/me/armies': [SIGNED_IN],
    'delete /api/players/me/armies/{id}': [SIGNED_IN],
    'put /api/players/me/tables/{id}': [
      SIGNED_IN,
      { layout: { name: 'Bare', table: { width: 48, height: 48 }, terrain: [] } },
    ],
    'get /api/players/me/tables': [SIGNED_IN],
    'delete /api/players/me/tables/{id}': [SIGNED_IN],
    'put /api/players/me/missions/{id}': [SIGNED_IN, { mission: { name: 'Brawl' } }],
    'get /api/players/me/missions/{id}': [SIGNED_IN],
    'get /api/players/me/missions': [SIGNED_IN],
    'delete /api/players/me/missions/{id}': [SIGNED_IN],
    'get /api/players/me/waiting': [SIGNED_IN],
    'get /api/players/me/stream': [SIGNED_IN],
    'get /api/players/me/data': [SIGNED_IN],
    'post /api/players/me/links': [SIGNED_IN, {}],
    'get /api/players/me/devices': [SIGNED_IN],
    'delete /api/players/me/devices/{id}': [SIGNED_IN],
    'get /api/players/me/blocks': [SIGNED_IN],
    'put /api/players/me/blocks/{id}': [SIGNED_IN, { level: 'mute' }],
    'delete /api/players/me/blocks/{id}': [SIGNED_IN],
    'put /api/players/me/push': [
      'una una for for for for for for',
      { endpoint: server.url, keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) } },
    ],
    'delete /api/players/me/push': [SIGNED_IN],
    'put /api/players/me/account': [SIGNED_IN, (role) => ({ handle: role, password: 'a password' })],
    'delete /api/players/me': [SIGNED_IN, { password: 'a password' }],
  };

  test('each is in the table', async () => {
    const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((each) => `${each} ${path}`),
    );
    expect(routes.sort()).toEqual(Object.keys(TABLE).sort());
  });

  /** The host organises it, and the player has entered. */
  async function withTournament({ roles: { host, player } }) {
    await host.account.claim({ handle: 'host', password: 'a password' });
    const { id } = await host.tournaments.create(CUP);
    await player.tournaments.enter(id);
    return id;
  }

  let shared;
  let tournament;
  test.each(Object.entries(TABLE))('%s', async (route, [row, given]) => {
    shared ??= await gathering('finished');
    const { id, roles, keyOf } = shared;
    const [method, pattern] = route.split(' ');
    const ofMatch = /^\/(api\/matches|matchmake)\//.test(pattern);
    if (pattern.includes('/tournaments')) tournament ??= await withTournament(shared);
    const subject = ofMatch ? id : pattern.includes('/tournaments') ? tournament : roles.rival.player.id;
    const path = pattern.replace('{id}', subject).replace('/lists', '/lists?entrant=1');
    const attempt = async (role) => {
      const key = ofMatch ? await keyOf(role) : undefined;
      const body = typeof given === 'function' ? given(role) : given && { ...given };
      if (pattern.startsWith('/matchmake')) Object.assign(body, { id, token: roles[role].token ?? undefined });
      const keyInQuery = !body || /(orders|suggestions|requests)$/.test(pattern);
      if (key && !keyInQuery) body.key = key;
      return call(roles[role], method.toUpperCase(), key && keyInQuery ? `${path}?key=${key}` : path, body);
    };
    const outcomes = [];
    for (const role of ROLES) outcomes.push(await attempt(role));
    expect(outcomes).toEqual(cells(row));
  });
});

describe('messages', () => {
  /** Those who can open a socket. Each row is tried from the left, so that whoever may comes last. */
  const ROLES = ['anonymous', 'silenced', 'spectator', 'rival', 'host', 'player'];
  const SEATED = (cell) => `sea sea sea ${cell} sea ${cell}`;
  const HOST = (cell = 'yes') => `una for for for ${cell} for`;
  const TABLE = [
    ['live', 'yes yes yes yes yes yes', { type: 'query', query: QUERY }],
    ['live', 'una yes yes yes yes yes', { type: 'ping', x: 1, y: 1 }],
    ['live', 'una for yes for yes for', { type: 'chat', channel: 'spectators', text: 'Hello' }],
    ['live', 'una sea sea yes sea yes', { type: 'chat', channel: 'all', text: 'Hello' }],
    ['live', 'una sea sea yes sea yes', { type: 'chat', channel: 'team', text: 'Hello' }],
    ['live', SEATED('sta'), { type: 'act', decision: 9999, order: { type: 'end' }, key: 'a' }],
    ['live', SEATED('for'), { type: 'suggest', decision: 1 }],
    ['live', SEATED('act'), { type: 'take-back', seq: 9999, key: 'b' }],
    ['live', SEATED('act'), { type: 'adjust', adjustment: { type: 'roll', dice: 1 }, reason: 'Luck', key: 'd' }],
    ['live', SEATED('sta'), { type: 'answer-offer', offer: 1, accept: true, key: 'c' }],
    ['live', SEATED('for'), { type: 'call-judge', reason: 'Help', key: 'e' }],
    ['live', HOST('for'), { type: 'judge', action: { type: 'answer' }, reason: 'No', key: 'f' }],
    ['live', SEATED('yes'), { type: 'standing-orders', orders: {} }],
    ['live', SEATED('yes'), { type: 'draw', offer: false }],
    ['live', SEATED('beg'), { type: 'leave-seat' }],
    ['live', HOST(), { type: 'list-spectators' }],
    ['live', HOST(), ({ outsider }) => ({ type: 'restrict', player: outsider.player.id, restriction: 'removed' })],
    ['live', HOST('for'), ({ rival }) => ({ type: 'restrict', player: rival.player.id, restriction: 'removed' })],
    ['live', HOST('beg'), { type: 'free-seat', seat: 0 }],
    ['live', HOST('beg'), { type: 'set-bot', seat: 3, bot: null }],
    ['live', HOST('beg'), { type: 'set-options', options: { takeBacks: false } }],
    ['live', HOST('beg'), { type: 'close' }],
    ['live', SEATED('yes'), { type: 'concede' }],
    ['finished', HOST('end'), { type: 'close' }],
    ['finished', SEATED('end'), { type: 'draw', offer: true }],
    ['finished', 'una sea sea yes yes yes', { type: 'rematch' }],
    ['open', SEATED('yes'), { type: 'ready', ready: false }],
    ['open', 'una sea sea for yes yes', { type: 'assign-unit', seat: 2, unit: 0 }],
    ['open', 'una sea sea for sea for', { type: 'decline' }],
    ['open', HOST(), { type: 'set-bot', seat: 3, bot: 'random' }],
    ['open', HOST(), { type: 'free-seat', seat: 2 }],
    ['open', HOST(), { type: 'set-options', options: { takeBacks: false } }],
    ['open', HOST(), { type: 'close' }],
  ].map(([stage, row, message]) => {
    const { type } = typeof message === 'function' ? { type: 'restrict' } : message;
    return { stage, row, message, type };
  });

  test('each is in the table', () => {
    const types = socketRequestSchema.options.map(({ shape }) => shape.type.value);
    expect(new Set(TABLE.map(({ type }) => type))).toEqual(new Set(types));
  });

  const stages = {};
  test.each(TABLE)('$type, in a match that is $stage', async ({ stage, row, message }) => {
    stages[stage] ??= await gathering(stage);
    const { id, roles, keyOf } = stages[stage];
    const outcomes = [];
    for (const role of ROLES) {
      outcomes.push(
        await tell(
          roles[role],
          id,
          { key: await keyOf(role) },
          typeof message === 'function' ? message(roles) : message,
        ),
      );
    }
    expect(outcomes).toEqual(cells(row));
  });
});

test('a host frees a seat, and silences, removes and lets back a spectator', async () => {
  const [host, sitter, heckler] = await Promise.all(['Host', 'Sitter', 'Heckler'].map((name) => server.player(name)));
  const { id } = await host.createMatch({ mission: 'ambush' });
  const desk = await server.keep(host.join(id, { ready: false }));
  const seat = await server.keep(sitter.join(id));
  await desk.freeSeat(1);
  await until('the seat to be lost', () => seat.seat === null);

  const watching = await server.keep(heckler.watch(id));
  watching.onError(() => {});
  await desk.restrict(heckler.player, 'silenced');
  expect(await desk.spectators()).toContainEqual({ player: heckler.player, restriction: 'silenced' });
  await expect(watching.say('Boo')).rejects.toThrow('silenced');
  await desk.restrict(heckler.player, 'removed');
  await expect(watching.finished).rejects.toThrow('removed you');
  await server.stop();
  await server.start();
  await expect(heckler.join(id)).rejects.toMatchObject({ code: 'forbidden' });
  await desk.restrict(heckler.player, null);
  await (await server.keep(heckler.watch(id))).say('Sorry');
});
