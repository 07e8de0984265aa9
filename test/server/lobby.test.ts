import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, type Match, type Ping } from '../../client-sdk/index.ts';
import { until } from '../support/daemon.ts';
import { startTestServer, startWiretap, type TestServer } from '../support/server.ts';
import { squads } from './lists.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const texts = (match: Pick<Match, 'chat'>) => match.chat.map(({ text }) => text);

test('a player may change seat and army, leave to watch, and sit down again', async () => {
  const client = await server.player('Ada');
  const { id } = await client.createMatch({ mission: 'firefight' });
  const match = await server.keep(client.join(id, { ready: false }));
  expect([match.seat, match.view.phase, match.info.seats[0]!.ready]).toEqual([0, 'lobby', false]);

  await match.changeSeat({ seat: 1, army: squads(2) });
  await until('the new army', () => match.view.units.filter(({ seat }) => seat === 1).length === 2);
  expect([match.seat, match.view.seats[1]!.name]).toEqual([1, 'Ada']);

  await match.leaveSeat();
  expect([match.seat, match.info.seats[1]!.player]).toEqual([null, null]);

  await match.changeSeat({ side: 0 });
  await match.setBot(1, 'random');
  await match.ready();
  expect(match.info.status).toBe('live');
  await match.concede();
  expect(await match.finished).toMatchObject({ reason: 'concession', winners: [1] });
});

test('a host without a seat fills the table with bots and watches them finish', async () => {
  const host = await server.player();
  const { id } = await host.createMatch({ mission: 'ambush', pace: 'full' });
  const match = await server.keep(host.watch(id));
  const stranger = await server.keep((await server.player()).watch(id));
  await expect(stranger.setBot(0, 'random')).rejects.toMatchObject({ code: 'forbidden' });
  for (const seat of [0, 1]) await match.setBot(seat, 'random');
  expect(await match.finished).toEqual(await stranger.finished);
});

test('custom units wait for every seat to confirm them', async () => {
  const [host, guest] = [await server.player(), await server.player()];
  const { list } = await guest.checkArmy(JSON.stringify(squads(1)));
  const { id } = await host.createMatch({ mission: 'firefight' });
  const seats = [await server.keep(host.join(id)), await server.keep(guest.join(id, { army: list }))];
  await until('the host to see the list', () => seats[0]!.info.needsConfirming);
  await seats[1]!.ready();
  expect(seats[1]!.info.status).toBe('open');
  await seats[0]!.ready();
  expect(seats[0]!.info.status).toBe('live');
});

test('a socket is sent the armies on joining and when they change, and never in between', async () => {
  const tap = await startWiretap(server.port);
  const [host, guest] = [await server.player('Host', tap.url), await server.player()];
  const { id } = await host.createMatch({ mission: 'firefight' });
  const near = await server.keep(host.join(id));
  const timesSent = () => tap.heard().split('{"type":"info"').length - 1;
  expect(timesSent()).toBe(1);

  const far = await server.keep(guest.join(id, { army: squads(1, 'Levy') }));
  await until('the new army', () => near.info.armies[1]!.name === 'Levy');
  await Promise.all([near.ready(), far.ready()]);
  await near.concede();
  await near.finished;
  expect(timesSent()).toBe(2);
  expect(near.info).toEqual(await host.match(id));
  near.leave();
  tap.close();
});

test('a full match turns a third player away', async () => {
  const { id } = await server.table({ mission: 'firefight' });
  await expect((await server.player()).join(id)).rejects.toMatchObject({ code: 'already-started' });
  await expect((await connect(server.url)).join(id)).rejects.toMatchObject({ code: 'unauthorised' });
});

test('an agreed draw leads to a rematch with the sides swapped', async () => {
  const { clients, seats } = await server.table({ mission: 'firefight' });
  for (const seat of seats) await seat.draw(true);
  expect(await seats[0]!.finished).toMatchObject({ reason: 'agreed-draw' });
  const [id, same] = await Promise.all(seats.map((seat) => seat.rematch()));
  expect([same, seats[1]!.info.rematch]).toEqual([id, id]);

  const again = await Promise.all(clients.map((client) => server.keep(client.join(id!))));
  await until('the rematch to start', () => again[0]!.view.seq > 0);
  expect(again.map(({ seat, view }) => view.seats[seat!]!.side)).toEqual([1, 0]);
  await again[0]!.concede();
  await Promise.all(again.map(({ finished }) => finished));
});

test('a player can list their matches, page by page, and see where it is their move', async () => {
  const { id, clients, seats } = await server.table({ mission: 'firefight' });
  const { seat } = await until('a decision', () => seats.find(({ decisions }) => decisions.length > 0));
  const [mover, waiter] = [clients[seat!]!, clients[1 - seat!]!];
  expect(seats.map(({ decisions }) => decisions.length > 0)).toEqual([seat === 0, seat === 1]);
  expect((await mover.matches({ yourMove: true })).matches.map((match) => match.id)).toEqual([id]);
  expect((await waiter.matches({ yourMove: true })).matches).toEqual([]);

  const newer = await mover.createMatch({ mission: 'carnage' });
  const first = await mover.matches({ mine: true, limit: 1 });
  const second = await mover.matches({ mine: true, limit: 1, cursor: first.next! });
  expect([first.matches[0]!.id, second.matches[0]!.id, second.next]).toEqual([newer.id, id, null]);
});

test('a private match, its log, chat and replay are visible only with its link', async () => {
  const [host, friend, fan] = [await server.player(), await server.player(), await server.player()];
  const info = await host.createMatch({ mission: 'firefight', private: true });
  const { id } = info;
  const keyOf = (link: string) => new URLSearchParams(new URL(link).hash.split('?')[1]).get('key')!;
  const [seatKey, key] = [keyOf(host.inviteLink(info, 'seat')), keyOf(host.inviteLink(info, 'watch'))];

  await expect(fan.join(id)).rejects.toMatchObject({ code: 'not-found' });
  await expect(fan.join(id, { key })).rejects.toMatchObject({ code: 'forbidden' });
  const spectator = await server.keep(fan.watch(id, { key }));
  await server.keep(friend.join(id, { key: seatKey }));
  await (await server.keep(host.join(id))).concede();
  await spectator.finished;

  expect(JSON.stringify(spectator.info)).not.toContain(seatKey);
  expect((await fan.replay(id, { key })).lastSeq).toBe((await spectator.events()).length);
  expect((await fan.matches({ limit: 100 })).matches.map((match) => match.id)).not.toContain(id);
  expect((await fan.matches({ player: host.player!.id })).matches).toEqual([]);
  for (const part of ['', '/steps', '/chat', '/replay', '?key=wrong']) {
    expect((await fetch(`${server.url}/api/matches/${id}${part}`)).status).toBe(404);
  }
  expect((await fetch(`${server.url}/api/matches/${id}/connections`, { method: 'POST', body: '{}' })).status).toBe(404);
  expect(server.log.join()).not.toContain(key);
});

test("team chat stays in the team for good, and players hear the spectators' only after the end", async () => {
  const { id, clients, seats } = await server.table({ mission: 'firefight', players: 4 });
  const [speaker, foe, mate] = seats as [Match, Match, Match];
  const fan = await server.player('Fan');
  const spectator = await server.keep(fan.watch(id));
  await speaker.say('flank left', 'team');
  await spectator.say('they will flank');
  await expect(spectator.say('psst', 'all')).rejects.toMatchObject({ code: 'not-seated' });
  await speaker.say('<b>good luck</b>');
  await until('the last line', () => [...seats, spectator].every((match) => texts(match).includes('<b>good luck</b>')));

  expect(texts(mate)).toEqual(['flank left', '<b>good luck</b>']);
  expect(texts(foe)).toEqual(['<b>good luck</b>']);
  expect(texts(spectator)).toEqual(['they will flank', '<b>good luck</b>']);
  expect(texts(await server.keep(clients[1]!.watch(id)))).toEqual(['<b>good luck</b>']);

  for (const seat of [speaker, mate]) await seat.concede();
  await until("the spectators' chat", () => foe.chat.length > 1);
  expect(texts(foe)).toEqual(['they will flank', '<b>good luck</b>']);
  for (const outsider of [clients[1]!, fan]) expect(texts({ chat: await outsider.chat(id) })).toEqual(texts(foe));
  expect(await clients[2]!.chat(id)).toHaveLength(3);
});

test("everyone sees who is present and a player's ping; a spectator's ping stays among spectators", async () => {
  const { id, seats } = await server.table({ mission: 'firefight' });
  const [first, second] = seats as [Match, Match];
  const spectator = await server.keep((await server.player()).watch(id));
  const [seenByPlayer, seenBySpectator]: Ping[][] = [[], []];
  second.onPing((ping) => seenByPlayer!.push(ping));
  spectator.onPing((ping) => seenBySpectator!.push(ping));
  await spectator.ping({ x: 1, y: 2 });
  await first.ping({ x: 3, y: 4 });
  await until('the pings', () => seenByPlayer!.length > 0 && seenBySpectator!.length > 1);
  expect(seenByPlayer).toEqual([{ x: 3, y: 4, seat: 0 }]);

  first.leave();
  await until('the news', () => !second.presence.seats[0]);
  expect(second.presence).toEqual({ seats: [false, true], spectators: 1 });
  await expect(first.finished).rejects.toMatchObject({ code: 'closed' });
  await expect(first.concede()).rejects.toMatchObject({ code: 'closed' });
});
