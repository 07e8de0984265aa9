import { afterAll, describe, expect, test } from 'vitest';
import { refusal } from '../matches/harness.ts';
import { until } from '../support/daemon.ts';
import { httpClient } from '../support/plain-http.ts';
import { beforeStatement } from '../support/races.ts';
import { startTestServer } from '../support/server.ts';

const server = await startTestServer({}, { tuning: { heartbeatMs: 200 } });
afterAll(() => server.close());

const trio = () => Promise.all(['Ann', 'Bob', 'Cat'].map((name) => server.player(name)));
const challenge = (from, to, more = []) =>
  from.createMatch({ mission: 'firefight', seats: [{ player: from.player.id }, { player: to.player.id }, ...more] });
const ended = (client, id) => until('the table to close', async () => (await client.match(id)).result);

async function seat(client, id, options = {}) {
  const match = await server.keep(client.join(id, options));
  match.onError(() => {});
  return match;
}

async function listen(client) {
  const { events, close } = await httpClient(server.url, client.token).stream('/players/me/stream');
  const states = () => events.filter(({ event }) => event === 'challenge').map(({ data }) => data.state);
  return { events, states, close, heard: (state) => until(state, () => states().at(-1) === state) };
}

describe('a challenge for two', () => {
  const LEFT = 'The challenge is off, as a player has left.';
  const WITHDRAWN = 'The challenge was withdrawn.';
  const DECLINED = 'Bob declined the challenge.';
  test.each([
    ['is declined', 'declined', DECLINED, ({ bob, id }) => bob.decline(id)],
    ['is left', 'left', LEFT, async ({ bob, id }) => (await seat(bob, id, { ready: false })).leaveSeat()],
    ['loses its player to deletion', 'left', LEFT, ({ bob }) => bob.account.delete()],
    ['meets a block', 'declined', DECLINED, ({ ann, bob }) => bob.account.block(ann.player.id, 'block')],
    ["meets its host's block", 'withdrawn', WITHDRAWN, ({ ann, bob }) => ann.account.block(bob.player.id, 'block')],
    ['has its seat freed', 'withdrawn', WITHDRAWN, ({ desk }) => desk.freeSeat(1)],
    ['is left by its host', 'withdrawn', WITHDRAWN, ({ desk }) => desk.leaveSeat()],
    ['is closed', 'withdrawn', 'The host closed the table.', ({ desk }) => desk.closeTable()],
  ])('that %s is off, and its host hears that it was %s', async (_, state, summary, end) => {
    const [ann, bob, cat] = await trio();
    const stream = await listen(ann);
    const { id, headToHead } = await challenge(ann, bob, [{ bot: 'random' }]);
    await stream.heard('pending');
    await end({ ann, bob, id, desk: await seat(ann, id) });
    expect([headToHead, await refusal(cat.join(id))]).toEqual([true, 'match-over']);
    expect(await ended(ann, id)).toMatchObject({ reason: 'abandoned', summary });
    await stream.heard(state);
    expect((await cat.matches({ status: 'finished' })).matches.map((match) => match.id)).not.toContain(id);
    stream.close();
  });

  test("is told on its player's stream from start to finish, and can be made again once it is withdrawn", async () => {
    const [ann, bob] = await trio();
    const stream = await listen(bob);
    const first = await seat(ann, (await challenge(ann, bob)).id);
    await stream.heard('pending');
    await first.closeTable();
    await stream.heard('withdrawn');
    expect([await refusal(bob.join(first.id)), await refusal(first.rematch())]).toEqual(['match-over', 'not-started']);

    const { id } = await challenge(ann, bob);
    await stream.heard('pending');
    await seat(bob, id);
    await stream.heard('accepted');
    await seat(ann, id);
    await stream.heard('started');
    expect(stream.states()).toEqual(['pending', 'withdrawn', 'pending', 'accepted', 'started']);
    expect(stream.events.findLast(({ event }) => event === 'challenge').data).toEqual({
      match: id,
      kind: 'challenge',
      from: ann.player.id,
      to: bob.player.id,
      state: 'started',
    });
    stream.close();
  });
});

test('at a larger table a declined seat opens, but nobody is ready for a stranger until they say so', async () => {
  const [ann, bob, cat] = await trio();
  const [dan, stream] = [await server.player('Dan'), await listen(bob)];
  const { id } = await challenge(ann, bob, [{ player: cat.player.id }]);
  const seats = [await seat(ann, id), await seat(cat, id)];
  await bob.decline(id);
  await bob.decline(id);
  await stream.heard('declined');
  const stranger = await seat(dan, id);
  expect(stranger.info.seats.map(({ ready }) => ready)).toEqual([false, true, false]);
  for (const each of seats) await each.ready();
  expect((await dan.match(id)).status).toBe('live');
  stream.close();
});

describe('while a challenge is being made', () => {
  const INSERT = /insert into "matches"/;

  test('a second to the same player gets in first, and only that one stands', async () => {
    const [ann, bob] = await trio();
    beforeStatement(INSERT, () => challenge(ann, bob));
    await expect(challenge(ann, bob)).rejects.toThrow('Bob has yet to answer');
    expect((await bob.matches({ mine: true })).matches).toHaveLength(1);
  });

  test('one to another player gets in first, and both stand', async () => {
    const [ann, bob, cat] = await trio();
    beforeStatement(INSERT, () => challenge(ann, cat));
    await challenge(ann, bob);
    expect((await ann.matches({ mine: true, status: 'open' })).matches).toHaveLength(2);
  });

  test.each([
    ['blocks the host', (ann, bob) => bob.account.block(ann.player.id, 'block'), 'Bob'],
    ['deletes their account', (_, bob) => bob.account.delete(), 'Deleted player'],
  ])('its player %s, and it is off', async (_, meanwhile, name) => {
    const [ann, bob] = await trio();
    beforeStatement(INSERT, () => meanwhile(ann, bob));
    expect(await refusal(challenge(ann, bob))).toBe('forbidden');
    const [{ id, seats }] = (await ann.matches({ mine: true })).matches;
    expect([(await ended(ann, id)).reason, seats[1].player.name]).toEqual(['abandoned', name]);
  });
});

test('a rematch that is declined is no longer offered, and either player can ask for another', async () => {
  const { id, clients, seats } = await server.table({ mission: 'ambush' });
  await seats[0].concede();
  const declined = await seats[0].rematch();
  await clients[1].decline(declined);
  expect((await clients[0].match(id)).rematch).toBeNull();
  await until('the open pages to hear', () => seats.every(({ info }) => info.rematch === null));
  const again = await seats[1].rematch();
  expect([again === declined, await seats[0].rematch()]).toEqual([false, again]);
  for (const client of clients) await seat(client, again);
  expect((await clients[0].match(again)).status).toBe('live');
});
