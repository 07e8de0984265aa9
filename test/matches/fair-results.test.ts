import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { outcomeFor, readReplay } from '../../client-sdk/index.ts';
import { resultFor } from '../../server/matches/people/alerts.ts';
import { findMatch, openDatabase } from '../../server/store/index.ts';
import { openClub, pending, refusal } from './harness.ts';

const DAY = 86_400_000;
const club = await openClub({ botPauseMs: 100 });

/** Works on the database while the server is stopped. */
const offline = (work) =>
  club.restart(async () => {
    const db = await openDatabase(club.settings);
    let count = 0;
    await work((text, values = []) => db.run({ name: `edit-${count++}`, text }, values), db);
    await db.close();
  });

const recordOf = async ({ id }) => (await club.matches.profiles.record(id, null)).total;
const WIN = { wins: 1, draws: 0, losses: 0 };
const LOSS = { wins: 0, draws: 0, losses: 1 };

test.each([
  ['standing orders', { type: 'standing-orders', orders: { jink: 'ask' } }],
  ['draw offers', { type: 'draw', offer: true }],
])('a bot plays through an unbroken run of %s', async (_, command) => {
  const { match, players } = await club.table({ pace: 'human', seats: [{}, { bot: 'random' }] }, 1);
  await club.playUntil(match, players, () => pending(match).seat === 1);
  const { id } = pending(match);
  const giveUpAt = Date.now() + 20_000;
  const nag = async () => {
    while (pending(match).id === id && Date.now() < giveUpAt) {
      await match.command(players[0], command);
      // A request from a socket would let timers run too.
      await nextTurn();
    }
  };
  await Promise.all([nag(), nag(), nag()]);
  expect(pending(match).id).toBeGreaterThan(id);
  await match.command(players[0], { type: 'concede' });
});

describe('an untimed match', () => {
  /** Moves every time that the match has stored into the past. */
  async function wait(id, days, downtimeDays = 0) {
    await offline(async (sql, db) => {
      const { progress } = await findMatch(db, id);
      if (progress.lull) progress.lull.since -= days * DAY;
      await sql(`update steps set at = at - $2::int * interval '1 day' where match = $1`, [id, days]);
      const values = [id, JSON.stringify(progress), downtimeDays * DAY];
      await sql('update matches set progress = $2, owed_ms = $3 where id = $1', values);
    });
    return club.load(id);
  }

  async function underWay() {
    const { match, players, id } = await club.table();
    await club.playUntil(match, players, ({ turn }) => turn === 1);
    return { id, players, late: pending(match).seat };
  }

  test('is lost by whoever keeps it waiting for 30 days, whatever else they send', async () => {
    const { id, players, late } = await underWay();
    await (await wait(id, 20)).command(players[late], { type: 'draw', offer: true });
    await wait(id, 11);
    expect((await club.finished(id)).result).toMatchObject({ reason: 'forfeit', winners: [1 - late] });
    expect([await recordOf(players[late]), await recordOf(players[1 - late])]).toEqual([LOSS, WIN]);
    readReplay(await club.replay(id)).verify();
  });

  test('does not count the days for which the server was off', async () => {
    const { id, players, late } = await underWay();
    await (await wait(id, 40, 35)).command(players[1 - late], { type: 'draw', offer: true });
    const match = await wait(id, 24);
    await sleep(200);
    expect(match.view.result).toBeNull();
    await wait(id, 2);
    expect((await club.finished(id)).result.reason).toBe('forfeit');
  });
});

describe('a team player who concedes', () => {
  async function teamGame(end) {
    const { match, players, id } = await club.table({ players: 4 });
    await match.command(players[0], { type: 'concede' });
    await end((seat, command) => match.command(players[seat], command));
    return { id, players, view: match.view, info: match.info(null) };
  }
  const teamWins = async (send) => {
    for (const seat of [1, 3]) await send(seat, { type: 'concede' });
  };

  test('has lost though the team wins: in the result, the listing, the push and the record', async () => {
    const { id, players, view, info } = await teamGame(teamWins);
    expect(view.result.summary).toBe('Dante conceded. Victory for Cypher (Dark Angels).');
    expect(info.seats.map((seat) => outcomeFor(info.result, seat))).toEqual(['loss', 'loss', 'win', 'loss']);
    expect(await Promise.all(players.map(recordOf))).toEqual([LOSS, LOSS, WIN, LOSS]);
    await offline(async (_, db) => {
      const record = await findMatch(db, id);
      expect([0, 2].map((seat) => resultFor(record, seat, view)[0].message.title)).toEqual(['Defeat', 'Victory']);
    });
  });

  test('has lost though the team draws', async () => {
    const { players } = await teamGame(async (send) => {
      for (const seat of [1, 2, 3]) await send(seat, { type: 'draw', offer: true });
    });
    expect([await recordOf(players[0]), (await recordOf(players[2])).draws]).toEqual([LOSS, 1]);
  });

  test('has lost in a match from version 0.2 too, whose dead rematch and open challenge are also mended', async () => {
    const { id, players } = await teamGame(teamWins);
    const [host, friend] = players;
    const invite = () => club.lobby(host, { seats: [{}, { player: friend.id }] });
    const declined = await invite();
    await declined.command(friend, { type: 'decline' });
    const open = await invite();
    const migration = readFileSync(new URL('../../migrations/0006_challenges.sql', import.meta.url), 'utf8');
    const mending = migration.split('--> statement-breakpoint').filter((each) => /^(UPDATE "|DO)/m.test(each));
    await offline(async (sql) => {
      await sql(`update matches set challenges = '[]', progress = regexp_replace(progress, '"out":\\{[^}]*\\},', '')`);
      await sql(`update matches set rematch = $2 where id = $1`, [id, declined.id]);
      await sql(`update results set outcome = 'win' where match = $1 and seat = 0`, [id]);
      for (const statement of mending) await sql(statement);
    });
    expect(await recordOf(host)).toEqual(LOSS);
    expect(await club.matches.info(id, { player: null })).toMatchObject({
      rematch: null,
      result: { summary: 'Azrael conceded. Belial conceded. Dante conceded. Victory for Cypher.' },
    });
    expect(await club.matches.challenges(friend, [])).toMatchObject([{ match: open.id, state: 'pending' }]);
    expect(await refusal(invite())).toBe('forbidden');
  });
});
