/** Stores what this version writes, and its public API, for every later version to be tested against. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { connect } from '../../client-sdk/index.ts';
import { MISSION_IDS } from '../../client-sdk/protocol/index.ts';
import { parseArmyFile } from '../../server/lists/index.ts';
import { VERSION } from '../../server/package.ts';
import { readArmy } from '../../server/rules/index.ts';
import { testDataDir } from '../support/database.ts';
import { startPostgres } from '../support/postgres.ts';
import { autoplay, startTestServer, type TestServer } from '../support/server.ts';
import { storeMembers } from './members.ts';
import { publicApi } from './public-api.ts';
import { FIXTURES } from './releases.ts';
import { stoppedMatch } from './stopped-match.ts';

const REACTIONS = ['jink', 'go-to-ground', 'overwatch'];
const isReacting = ({ decisions }) => decisions.some(({ kind }) => REACTIONS.includes(kind));
const PACK = 'orks.yaml';
const folder = join(FIXTURES, VERSION);
const save = (name, text) => writeFile(join(folder, name), name.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text);

async function playThrough(server: TestServer, mission) {
  const { id, host, seats } = await server.table({ mission, pace: 'full' });
  await seats[0]!.say('Good luck', 'all');
  await Promise.all(seats.map((seat) => autoplay(seat)));
  const replay = await host.replay(id);
  return { id, replay: replay.file, view: replay.viewAt(replay.lastSeq) };
}

/** A finished match, one stopped in the middle of an order, a private lobby, and a club. */
async function fill(server: TestServer) {
  const host = await connect(server.url, { name: 'Host' });
  const lobby = await host.createMatch({
    mission: 'carnage',
    private: true,
    clock: { type: 'correspondence', days: 3 },
  });
  const { id, replay, view } = await playThrough(server, 'firefight');
  return {
    finished: { id, finalHash: replay.finalHash, view },
    live: await stoppedMatch(server, { mission: 'firefight' }, isReacting),
    lobby: { id: lobby.id, keys: lobby.keys },
    members: await storeMembers(server),
  };
}

async function freezePglite() {
  const { dataDir, remove } = await testDataDir();
  const server = await startTestServer({ DATA_DIR: dataDir });
  await save('pglite.json.gz', JSON.stringify(await fill(server)));
  await save('api.txt', `${(await publicApi(server.url)).join('\n')}\n`);
  await server.close();
  const database = await PGlite.create(join(dataDir, 'postgres'));
  await save('pglite.tar.gz', Buffer.from(await (await database.dumpDataDir('none')).arrayBuffer()));
  await database.close();
  await remove();
}

async function freezePostgres() {
  const postgres = await startPostgres();
  const server = await startTestServer({ DATABASE_URL: postgres.url });
  await save('postgres.json.gz', JSON.stringify(await fill(server)));
  await server.stop();
  const dump = execFileSync(postgres.program('pg_dump'), ['--inserts', '--no-owner', postgres.url], { maxBuffer: 1e9 });
  // Lines that start with a backslash are for psql alone.
  await save('postgres.sql.gz', dump.toString().replace(/^\\.*$/gm, ''));
  await server.start();
  for (const mission of MISSION_IDS) {
    await save(`replays/${mission}.json.gz`, JSON.stringify((await playThrough(server, mission)).replay));
  }
  await server.close();
  await postgres.close();
}

async function freezeArmies() {
  await cp('examples/armies', join(folder, 'armies'), { recursive: true });
  const armies = {};
  for (const file of await readdir('examples/armies')) {
    armies[file] = readArmy(parseArmyFile(await readFile(join('examples/armies', file))));
  }
  await save('armies.json.gz', JSON.stringify(armies));
}

/** Files like those that players and operators write. */
async function freezeMissionsAndPack() {
  await cp('examples/missions', join(folder, 'missions'), { recursive: true });
  await cp(join('packs', PACK), join(folder, 'packs', PACK));
}

if (existsSync(folder))
  throw new Error(`Version ${VERSION} is already frozen. Raise the version in package.json first.`);
await mkdir(join(folder, 'replays'), { recursive: true });
await freezePglite();
await freezePostgres();
await freezeArmies();
await freezeMissionsAndPack();
execFileSync('git', ['archive', '--output', join(folder, 'sdk.tar.gz'), 'HEAD', 'client-sdk', 'tsconfig.json']);
console.log(`Version ${VERSION} is frozen in ${folder}`);
