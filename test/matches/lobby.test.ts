import { expect, test } from 'vitest';
import { commitmentOf } from '../../client-sdk/protocol/index.ts';
import { muster } from '../../server/rules/index.ts';
import { customList } from '../armies/helpers.ts';
import { until } from '../support/daemon.ts';
import { entropy, openClub, pending, refusal } from './harness.ts';

const club = await openClub();
const [ann, bob, cat, dan] = await club.players(4);
const holders = (match) => match.info(null).seats.map(({ player, bot }) => player?.name ?? bot);

const customArmy = (s) => customList({ s });

test('a token finds its player, and nothing else does', async () => {
  const { player, token } = await club.matches.accounts.create('Sammael');
  expect((await club.matches.authenticate(token)).player).toEqual({ id: player.id, name: 'Sammael' });
  expect(await refusal(club.matches.authenticate(`${token}\0`))).toBe('unauthorised');
});

test('a match starts once its seats are filled and ready, with the shares that its players first sent', async () => {
  const match = await club.lobby(ann);
  const [first, second] = [entropy(), entropy()];
  await club.sit(match, ann, { entropy: first });
  expect(await club.sit(match, ann)).toEqual({ seat: 0, kept: true, entropy: first });
  await club.sit(match, bob, { entropy: second, ready: false });
  await club.sit(match, bob);
  expect(match.info(ann)).toMatchObject({ status: 'open', dice: { entropy: [], secret: null } });
  const seats = [
    { name: 'Azrael', side: 0 },
    { name: 'Belial', side: 1 },
  ];
  expect(match.view).toEqual(muster({ mission: 'firefight', options: {}, seats }));

  await match.command(bob, { type: 'ready', ready: true });
  expect(match.info(ann)).toMatchObject({ status: 'live', seat: 0, dice: { entropy: [first, second], secret: null } });
  expect(await club.matches.info(match.id, { player: ann })).toEqual(match.info(ann));
  expect(await club.sit(match, bob)).toEqual({ seat: 1, kept: true, entropy: second });
  expect(await refusal(club.sit(match, cat))).toBe('already-started');
  expect(await refusal(match.command(bob, { type: 'leave-seat' }))).toBe('already-started');
});

test('players choose a seat or a team, move and leave', async () => {
  const match = await club.lobby(ann, { players: 4 });
  await club.sit(match, ann, { side: 1 });
  await club.sit(match, bob, { seat: 3 });
  expect(await refusal(club.sit(match, cat, { side: 1 }))).toBe('seat-taken');
  expect(await refusal(club.sit(match, cat, { seat: 3 }))).toBe('seat-taken');
  expect(await refusal(club.sit(match, cat, { seat: 7 }))).toBe('invalid-setup');
  await club.sit(match, ann, { side: 0 });
  expect(holders(match)).toEqual(['Azrael', null, null, 'Belial']);
  await match.command(bob, { type: 'leave-seat' });
  expect(holders(match)).toEqual(['Azrael', null, null, null]);
  expect((await club.list(bob, { mine: true })).matches.map(({ id }) => id)).not.toContain(match.id);
});

test('of three who reach for two seats at once, two get one', async () => {
  const match = await club.lobby(ann);
  const outcomes = await Promise.all([ann, bob, cat].map((one) => refusal(club.sit(match, one, { ready: false }))));
  expect(outcomes).toEqual(['accepted', 'accepted', 'match-full']);
});

test('a set-up that the rules refuse changes nothing', async () => {
  expect(await refusal(club.lobby(ann, { players: 1 }))).toBe('invalid-setup');
  expect(await refusal(club.lobby(ann, { players: 2, seats: [{}, {}, {}] }))).toBe('invalid-setup');
  const match = await club.lobby(ann);
  expect(await refusal(club.sit(match, ann, { army: 'no-such-army' }))).toBe('invalid-army');
  expect(holders(match)).toEqual([null, null]);
});

test('only the host seats bots, and only in seats that no player holds', async () => {
  const match = await club.lobby(ann, { pace: 'human' });
  await club.sit(match, bob);
  expect(await refusal(match.command(bob, { type: 'set-bot', seat: 1, bot: 'random' }))).toBe('forbidden');
  expect(await refusal(match.command(ann, { type: 'set-bot', seat: 0, bot: 'random' }))).toBe('seat-taken');
  await match.command(ann, { type: 'set-bot', seat: 1, bot: 'random' });
  expect(match.info(ann)).toMatchObject({ status: 'live', seats: [{ player: bob }, { bot: 'random' }] });
  await match.command(bob, { type: 'concede' });
});

test('custom units need every seat to confirm the lists as they now stand', async () => {
  const match = await club.lobby(ann);
  const confirm = (player, lists = match.info(player).lists) =>
    match.command(player, { type: 'ready', ready: true, lists });
  const readiness = () => match.info(null).seats.map(({ ready }) => ready);
  await club.sit(match, ann);
  await club.sit(match, bob, { army: customArmy(5), ready: true });
  expect(readiness()).toEqual([false, false]);

  const seen = match.info(ann).lists;
  await confirm(ann);
  await club.sit(match, bob, { army: customArmy(10) });
  expect(readiness()).toEqual([false, false]);
  expect(await refusal(confirm(ann, seen))).toBe('lists-changed');
  await confirm(ann);
  await confirm(bob);
  expect(match.info(ann).status).toBe('live');
});

test('a private match is there only for its members and for those with a key', async () => {
  const match = await club.lobby(ann, { private: true });
  const { id } = match;
  const { seat, watch } = match.info(ann).keys;
  for (const key of [undefined, '', seat.slice(1)]) {
    const caller = { player: cat, key };
    const { info, steps, replay, chat } = club.matches;
    const calls = [
      info(id, caller),
      steps(id, caller, 0),
      replay(id, caller),
      chat(id, caller),
      () => match.admit(caller),
    ];
    expect(await Promise.all([...calls, club.sit(match, cat, { key })].map(refusal))).toEqual(
      Array(6).fill('not-found'),
    );
  }
  expect((await club.matches.info(id, { player: null, key: watch })).keys).toEqual({ watch });
  expect(await refusal(club.sit(match, cat, { key: watch }))).toBe('forbidden');
  await club.sit(match, cat, { key: seat });
  expect((await club.matches.info(id, { player: cat })).keys).toEqual({ seat, watch });

  const listed = async (player, filter) => (await club.list(player, filter)).matches.some((each) => each.id === id);
  expect(await listed(cat, { mine: true })).toBe(true);
  expect(await listed(ann, { mine: true })).toBe(true);
  expect(await listed(dan, {})).toBe(false);
  expect(await listed(dan, { player: cat.id })).toBe(false);
  expect(await listed(dan, { player: cat.id, mine: true })).toBe(false);
});

test('history pages without gaps or repeats, and knows whose move it is', async () => {
  const { match, players } = await club.table();
  const older = match.id;
  const ids = [];
  for (let n = 0; n < 4; n++) ids.unshift((await club.create(players[0], { mission: 'firefight' })).id);
  const first = await club.list(players[0], { mine: true, limit: 3 });
  const second = await club.list(players[0], { mine: true, limit: 3, cursor: first.next });
  expect([...first.matches, ...second.matches].map(({ id }) => id)).toEqual([...ids, older]);
  expect(second.next).toBeNull();

  const yourMove = () =>
    Promise.all(players.map(async (player) => (await club.list(player, { yourMove: true })).matches.length));
  for (const seat of [0, 1]) {
    await club.playUntil(match, players, () => pending(match).seat === seat);
    expect(await yourMove()).toEqual(seat === 0 ? [1, 0] : [0, 1]);
  }
  await match.command(players[0], { type: 'concede' });
  expect(await yourMove()).toEqual([0, 0]);
});

test('ids and filters that cannot be right get a plain answer', async () => {
  expect(await refusal(club.matches.info('\0', { player: null }))).toBe('not-found');
  expect(await refusal(club.matches.open('0123456789abcdef'))).toBe('not-found');
  expect(await refusal(club.list(null, { cursor: "1' or 1" }))).toBe('malformed');
  expect(await refusal(club.list(null, { mine: true }))).toBe('unauthorised');
  expect(await club.list(null, { player: '\0' })).toEqual({ matches: [], next: null });
});

test('a concession ends the match and publishes the secret; a rematch swaps sides and keeps the seats', async () => {
  const { match, players } = await club.table();
  const { commitment } = match.info(null).dice;
  expect(await refusal(match.command(players[0], { type: 'rematch' }))).toBe('not-finished');
  const conceded = await match.command(players[0], { type: 'concede' });
  expect(await match.command(players[0], { type: 'concede' })).toEqual(conceded);
  const { result, dice } = match.info(null);
  expect(result).toMatchObject({ reason: 'concession', winners: [1] });
  expect(commitmentOf(dice.secret)).toBe(commitment);

  expect(await refusal(match.command(dan, { type: 'rematch' }))).toBe('not-seated');
  const replies = await Promise.all(players.map((player) => match.command(player, { type: 'rematch' })));
  expect(replies.map(({ rematch }) => rematch)).toEqual(Array(2).fill(match.info(null).rematch));
  const again = await club.load(replies[0].rematch);
  expect(again.info(null).dice.commitment).not.toBe(commitment);
  expect(again.info(null).armies).toEqual(match.info(null).armies.toReversed());
  expect(await refusal(club.sit(again, dan))).toBe('match-full');
  for (const player of players) await club.sit(again, player);
  expect(again.info(null)).toMatchObject({
    status: 'live',
    seats: [
      { player: players[0], side: 1 },
      { player: players[1], side: 0 },
    ],
  });
});

test('a draw needs both players; a bot declines one', async () => {
  const { match, players } = await club.table();
  await match.command(players[0], { type: 'draw', offer: true });
  expect(match.view.result).toBeNull();
  await match.command(players[1], { type: 'draw', offer: true });
  expect(match.view.result.reason).toBe('agreed-draw');

  const solo = await club.table({ seats: [{}, { bot: 'random' }] }, 1);
  await solo.match.command(solo.players[0], { type: 'draw', offer: true });
  await until('the bot to decline', () => solo.match.view.seats[0].offersDraw === false);
  expect(solo.match.view.result).toBeNull();
});

test('a host who asks again with the same retry key gets the same match, and another host gets their own', async () => {
  const [host, other] = await club.players(2);
  const request = { mission: 'firefight', private: true, retryKey: 'lost-reply' };
  const first = await club.create(host, request);
  expect(await club.create(host, request)).toEqual(first);
  expect((await club.create(other, request)).id).not.toBe(first.id);
  expect((await club.list(host, { mine: true })).matches).toHaveLength(1);
});
