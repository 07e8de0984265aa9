import { expect, test } from 'vitest';
import { openClub, overhear, refusal } from './harness.ts';

const club = await openClub();
const say = (match, player, channel, text = channel) => match.command(player, { type: 'chat', channel, text });
const history = async (match, player) => (await club.matches.chat(match.id, { player })).map(({ text }) => text);

test("a team's chat stays its own for ever, and players hear the spectators only after the end", async () => {
  const { match, players } = await club.table({ players: 4 });
  const [speaker, enemy, mate, otherEnemy] = players;
  const [fan] = await club.players(1);
  const heard = overhear(match);
  await say(match, speaker, 'all');
  await say(match, speaker, 'team');
  await say(match, fan, 'spectators');

  const live = (player) => heard.chat.filter(({ mayHear }) => mayHear(player)).map(({ line }) => line.text);
  for (const [player, lines] of [
    [mate, ['all', 'team']],
    [enemy, ['all']],
    [fan, ['all', 'spectators']],
    [null, ['all', 'spectators']],
  ]) {
    expect(live(player)).toEqual(lines);
    expect(await history(match, player)).toEqual(lines);
  }
  expect(Object.keys(heard.chat[1].line).sort()).toEqual(['at', 'channel', 'from', 'id', 'seat', 'text']);

  for (const player of [enemy, otherEnemy]) await match.command(player, { type: 'concede' });
  await club.restart();
  await say(await club.load(match.id), enemy, 'all', 'well played');
  expect(await history(match, mate)).toEqual(['all', 'team', 'spectators', 'well played']);
  expect(await history(match, enemy)).toEqual(['all', 'spectators', 'well played']);
  expect(await history(match, fan)).toEqual(['all', 'spectators', 'well played']);
});

test("changing sides in the lobby does not reveal the other team's plans", async () => {
  const [planner, spy] = await club.players(2);
  const match = await club.lobby(planner, { players: 4 });
  await club.sit(match, planner, { side: 0 });
  await club.sit(match, spy, { side: 1 });
  await say(match, planner, 'team');
  await club.sit(match, spy, { side: 0 });
  expect(await history(match, spy)).toEqual([]);
});

test('spectators cannot speak to players, nor players to spectators alone', async () => {
  const { match, players } = await club.table();
  const [fan] = await club.players(1);
  expect(await refusal(say(match, fan, 'all'))).toBe('not-seated');
  expect(await refusal(say(match, fan, 'team'))).toBe('not-seated');
  expect(await refusal(say(match, players[0], 'spectators'))).toBe('forbidden');
  expect(await history(match, players[0])).toEqual([]);
});

test('a flood of spectators neither keeps a player waiting nor locks one out', async () => {
  const { match, players } = await club.table();
  const [fan] = await club.players(1);
  const heard = overhear(match);
  const flood = Array.from({ length: 510 }, () => refusal(say(match, fan, 'spectators')));
  await club.act(match, players);
  expect(heard.chat.length).toBeLessThanOrEqual(2);
  expect((await Promise.all(flood)).filter((outcome) => outcome !== 'accepted')).toEqual(Array(10).fill('busy'));
});

test('presence counts a seat once however many sockets it has, and everyone else as a spectator', async () => {
  const { match, players } = await club.table();
  const [tab, otherTab] = [match.connect(players[0]), match.connect(players[0]), match.connect(null)];
  tab();
  tab();
  expect(match.presence).toEqual({ seats: [true, false], spectators: 1 });
  otherTab();
  expect(match.presence).toEqual({ seats: [false, false], spectators: 1 });
});
