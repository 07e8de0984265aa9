import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { connect } from '../../client-sdk/index.ts';
import { verifyReplay } from '../../server/cli/verify.ts';
import { parseArmyFile } from '../../server/lists/index.ts';
import { packAt } from '../../server/packs.ts';
import { checkPack, readArmy } from '../../server/rules/index.ts';
import { createDatabase, sqlAt } from '../support/postgres.ts';
import { autoplay, startTestServer, type TestServer } from '../support/server.ts';
import { seenBy, signIn } from './members.ts';
import { brokenPromises, publicApi } from './public-api.ts';
import { promisedApi, releases } from './releases.ts';

const POSTGRES = process.env.TEST_DATABASE_URL;
/** However old the fixtures grow, their matches must not count as abandoned. */
const CENTURY = 100 * 365 * 86_400_000;

describe.each(releases())('what version $version stored', ({ folder }) => {
  const bytes = (name) => gunzipSync(readFileSync(join(folder, name)));
  const stored = JSON.parse(bytes(POSTGRES ? 'postgres.json.gz' : 'pglite.json.gz').toString());
  const filesIn = (kind) => readdirSync(join(folder, kind));
  let server: TestServer;
  let database;
  const seated = [];

  async function restore() {
    if (POSTGRES) {
      const { url, drop } = await createDatabase(POSTGRES);
      await sqlAt(url, bytes('postgres.sql.gz').toString());
      return { env: { DATABASE_URL: url }, remove: drop };
    }
    const dataDir = await mkdtemp(join(tmpdir(), 'hellfire-release-'));
    await (await PGlite.create(join(dataDir, 'postgres'), { loadDataDir: new Blob([bytes('pglite.tar.gz')]) })).close();
    return { env: { DATA_DIR: dataDir }, remove: () => rm(dataDir, { recursive: true }) };
  }

  beforeAll(async () => {
    database = await restore();
    server = await startTestServer(database.env, { tuning: { abandonLobbyMs: CENTURY, abandonMatchMs: CENTURY } });
  });

  afterAll(async () => {
    await server.close();
    await database.remove();
  });

  test('a finished match is listed, keeps its chat, and replays to the same end', async () => {
    const { id, finalHash, view } = stored.finished;
    const client = await connect(server.url, {});
    const replay = await client.replay(id);
    expect((await client.matches({ status: 'finished' })).matches.map((match) => match.id)).toContain(id);
    expect(await client.chat(id)).toMatchObject([{ text: 'Good luck' }]);
    expect(replay.viewAt(replay.lastSeq)).toMatchObject(view);
    expect(replay.verify({ expect: finalHash }).steps).toBe(view.seq);
  });

  async function playToTheEnd({ id, tokens, view }) {
    const clients = await Promise.all(tokens.map((token) => connect(server.url, { token })));
    const seats = await Promise.all(clients.map((client) => server.keep(client.join(id))));
    seated.push(...seats);
    await Promise.all(seats.map((seat) => autoplay(seat)));
    const replay = await clients[0].replay(id);
    expect(replay.viewAt(view.seq)).toMatchObject(view);
    expect(['turn-limit', 'wiped-out']).toContain((await seats[0].finished).reason);
    expect(verifyReplay(JSON.stringify(replay.file))[0]).toMatch(/^Dice: all \d+/);
  }

  test('a match stopped at a reaction plays on to its end, and verifies', async () => {
    expect(stored.live.view.busy).toBe(true);
    await playToTheEnd(stored.live);
  });

  // The first two releases had no clubs or packs, and no missions or rules of the players' own.
  if (stored.members) {
    const { ids, seen, ownRules } = stored.members;

    test('a member signs in, finds all that they kept, and starts the next round of their tournament', async () => {
      const anna = await signIn(server.url, 'anna');
      expect(await seenBy(anna, ids)).toMatchObject(seen);
      expect((await anna.tournaments.startRound(ids.tournament)).rounds[1].matches).toHaveLength(1);
    });

    test('a match with its own mission and rules plays on to its end, and verifies', () => playToTheEnd(ownRules));

    test.each(filesIn('missions'))('the mission %s reads with no problem', async (name) => {
      const review = await (await server.player()).reviewMission(readFileSync(join(folder, 'missions', name)));
      expect(review).toMatchObject({ problems: [], info: { name: review.file.name } });
    });

    test.each(filesIn('packs'))('the pack %s reads with no problem', (name) => {
      const path = join(folder, 'packs', name);
      expect(checkPack(packAt(path, readFileSync(path))).definitions).not.toEqual([]);
    });
  }

  test('a token becomes a device that can be revoked, and a finished match is in its players’ records', async () => {
    const visitor = await connect(server.url);
    const { seats, result } = await visitor.match(stored.finished.id);
    for (const { player, side } of seats.filter((seat) => seat.player)) {
      const outcome = result.winners.includes(side) ? 'win' : result.drawn.includes(side) ? 'draw' : 'loss';
      expect(await visitor.resultsCsv(player.id)).toMatch(new RegExp(`"${outcome}".*"${stored.finished.id}"`));
    }
    const client = await connect(server.url, { token: stored.live.tokens[0] });
    for (const seat of seated) seat.leave();
    await client.account.signOut();
    await expect(connect(server.url, { token: client.token })).rejects.toMatchObject({ code: 'unauthorised' });
  });

  test('a private lobby still takes its key, and only its key', async () => {
    const { id, keys } = stored.lobby;
    const guest = await server.player('Guest');
    await expect(guest.join(id)).rejects.toMatchObject({ code: 'not-found' });
    expect((await server.keep(guest.join(id, { key: keys.seat }))).seat).toBe(0);
  });

  test.each(filesIn('armies'))('the list %s reads as the same army', (name) => {
    const army = readArmy(parseArmyFile(readFileSync(join(folder, 'armies', name))));
    const frozen = JSON.parse(bytes('armies.json.gz').toString())[name];
    const profiles = frozen.profiles.map(({ type, types = [type], ...profile }) => ({ ...profile, types }));
    expect(army).toMatchObject({ ...frozen, profiles });
  });

  test('all of its public API is still there', async () => {
    const promised = promisedApi(folder);
    expect(promised.length).toBeGreaterThan(1000);
    expect(brokenPromises(promised, await publicApi(server.url))).toEqual([]);
  });
});
