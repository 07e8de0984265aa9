/** Players who are put out of a match, by its host or by deleting their account. */
import { afterAll, describe, expect, test } from 'vitest';
import { connect } from '../../client-sdk/index.ts';
import { refusal } from '../matches/harness.ts';
import { until } from '../support/daemon.ts';
import { beforeStatement } from '../support/races.ts';
import { startTestServer } from '../support/server.ts';

const server = await startTestServer();
afterAll(() => server.close());
const nameless = await connect(server.url);

async function quietly(opening) {
  const match = await server.keep(opening);
  match.onError(() => {});
  return match;
}

describe('a spectator who is removed from a private match', () => {
  test.each(['before', 'after'])('%s its rematch is made gets into neither, under any name', async (when) => {
    const { id, seats } = await server.table({ mission: 'ambush', private: true });
    const [desk, { keys }] = [seats[0], seats[0].info];
    const [pest, fan] = [await server.player('Pest'), await server.player('Fan')];
    const watching = (client) => quietly(client.watch(id, { key: keys.watch }));
    const [own, unnamed, fans] = [await watching(pest), await watching(nameless), await watching(fan)];
    if (when === 'before') await desk.restrict(pest.player, 'removed');
    await seats[1].concede();
    const rematch = await desk.rematch();
    if (when === 'after') await desk.restrict(pest.player, 'removed');
    await until('both sockets to close', () => [own, unnamed].every(({ connection }) => connection === 'closed'));

    for (const match of [id, rematch]) {
      const tries = [keys.seat, keys.watch].flatMap((key) => [pest, nameless].map((each) => each.chat(match, { key })));
      expect(await Promise.all(tries.map(refusal))).toEqual(['forbidden', 'not-found', 'forbidden', 'not-found']);
      expect(await refusal(fan.match(match, { key: keys.watch }))).toBe('accepted');
      expect(await refusal(nameless.match(match, { key: desk.info.keys.watch }))).toBe('accepted');
    }
    await until('the new link', () => fans.info.keys.watch === desk.info.keys.watch);
    expect([fans.connection, Object.keys(desk.info.keys)]).toEqual(['connected', ['seat', 'watch']]);
    await desk.restrict(pest.player, null);
    expect(await refusal(pest.match(id, { key: keys.watch }))).toBe('accepted');
  });
});

test.each([false, true])('a freed player is told, listed, and kept from a seat (private: %s)', async (secret) => {
  const [host, sitter] = [await server.player('Host'), await server.player('Sitter')];
  const { id, keys } = await host.createMatch({ mission: 'ambush', private: secret });
  const desk = await server.keep(host.join(id, { ready: false }));
  const freed = await server.keep(sitter.join(id, { key: keys?.seat }));
  await desk.freeSeat(1);
  await until('the news', () => freed.info.restriction === 'unseated' && freed.seat === null);
  expect(await desk.spectators()).toEqual([{ player: sitter.player, restriction: 'unseated' }]);
  await expect(sitter.join(id, { key: keys?.seat })).rejects.toThrow('not take a seat');
  await freed.say('Why?');
  await desk.restrict(sitter.player, null);
  await until('the pardon', () => freed.info.restriction === undefined);
  expect((await server.keep(sitter.join(id, { key: keys?.seat }))).seat).toBe(1);
});

describe('a deleted name', () => {
  test('leaves every result line, though it is a word of the sentence', async () => {
    const [leaver, ben] = [await server.player('Victory'), await server.player('Ben')];
    for (const loser of [0, 1]) {
      const { id } = await ben.createMatch({ mission: 'ambush' });
      await [await quietly(leaver.join(id)), await quietly(ben.join(id))][loser].concede();
    }
    await leaver.decline((await ben.createMatch({ mission: 'ambush', seats: [{}, { player: leaver.player.id }] })).id);
    await leaver.account.delete();
    const lines = [
      'Deleted player declined the challenge.',
      'Ben conceded. Victory for Deleted player.',
      'Deleted player conceded. Victory for Ben.',
    ];
    for (const { matches } of [await ben.matches({ mine: true }), await ben.account.data()]) {
      expect(matches.map(({ result }) => result.summary)).toEqual(lines);
    }
  });

  test('does not stay in a seat that was being taken, nor start its match', async () => {
    const [host, leaver] = [await server.player('Host'), await server.player('Leaver')];
    const { id } = await host.createMatch({ mission: 'ambush' });
    await server.keep(host.join(id));
    beforeStatement(/update "matches" set .*"occupants" = /, () => leaver.account.delete());
    expect(await refusal(leaver.join(id))).toBe('unauthorised');
    expect(await host.match(id)).toMatchObject({ status: 'open', seats: [{ ready: true }, { player: null }] });
  });

  test('does not stay in a line that was being said', async () => {
    const { id, seats } = await server.table({ mission: 'ambush' });
    const leaver = await server.player('Leaver');
    const watching = await quietly(leaver.watch(id));
    beforeStatement(/insert into "chat"/, () => leaver.account.delete());
    await refusal(watching.say('Remember me'));
    await seats[0].concede();
    expect(await nameless.chat(id)).toEqual([]);
  });
});
