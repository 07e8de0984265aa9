import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { connect } from '../../client-sdk/index.ts';
import { verifyReplay } from '../../server/cli/verify.ts';
import { releases } from '../compatibility/releases.ts';
import { until } from '../support/daemon.ts';
import { printedCommands } from '../support/docs.ts';
import { sqlAt, startPostgres } from '../support/postgres.ts';
import { playUntil, startTestServer } from '../support/server.ts';

const CENTURY = 100 * 365 * 86_400_000;
const postgres = await startPostgres();
const url = `postgres://hellfire@127.0.0.1:${postgres.port}/hellfire`;
const cwd = mkdtempSync(join(tmpdir(), 'hellfire-backups-'));
await sqlAt(postgres.url, 'create role hellfire superuser login');
let server;

/** Runs what the docs would run in the container here instead. The tests stop and start the server themselves. */
function run(text) {
  const docker = 'docker() { if [ "$2" = exec ]; then shift 4; "$@"; fi; }';
  const PATH = `${dirname(postgres.program('psql'))}:${process.env.PATH}`;
  const env = { PATH, PGHOST: '127.0.0.1', PGPORT: `${postgres.port}` };
  execFileSync('bash', ['-c', `${docker}\n${printedCommands('operating', text)}`], { cwd, env, stdio: 'pipe' });
}

const start = async (tuning = {}) => {
  server = await startTestServer({ DATABASE_URL: url }, { tuning: { abandonMatchMs: CENTURY, ...tuning } });
};

async function restore() {
  await server.stop();
  run('pg_restore');
  await server.start();
}

const inputsOf = async (id) =>
  (await sqlAt(url, 'select body from steps where match = $1 order by seq', [id])).map(
    ({ body }) => JSON.parse(body).input.type,
  );

async function rollTwenty([first, second]) {
  await first.adjust({ type: 'roll', dice: 20 }, 'Luck');
  const { seq } = await second.answerOffer(await until('the offer', () => second.view.offer), true);
  return (await second.events(seq - 1))[0].events.find(({ type }) => type === 'roll').dice;
}

beforeEach(async () => {
  await sqlAt(postgres.url, 'drop database if exists hellfire with (force)');
  await sqlAt(postgres.url, 'create database hellfire');
});
afterEach(() => server.close());
afterAll(() => postgres.close().then(() => rmSync(cwd, { recursive: true })));

test('a match rolls fresh dice after a restore, even under a running server, but not after Postgres crashes', async () => {
  await start();
  const { id, host, seats } = await server.table({ mission: 'firefight' });
  await playUntil(seats, ({ kind }) => kind === 'move');
  const { seq } = seats[0].view;
  const returned = () => until('the old position', () => seats.every(({ view }) => view.seq === seq));
  run('pg_dump');
  await postgres.crash();
  await postgres.start();
  const rolls = [await rollTwenty(seats)];
  expect(await inputsOf(id)).not.toContain('fresh-dice');

  await restore();
  await returned();
  rolls.push(await rollTwenty(seats));
  run('pg_restore');
  await returned();
  rolls.push(await rollTwenty(seats));
  expect(new Set(rolls.map(String)).size).toBe(3);

  await seats[0].concede();
  await seats[0].finished;
  expect(verifyReplay(JSON.stringify((await host.replay(id)).file)).join()).toContain(`at step ${seq + 1}`);
});

test('a restore is noticed though it falls between two heartbeats', async () => {
  await start({ heartbeatMs: 5000, leaseMs: 25_000 });
  const { seats } = await server.table({ mission: 'firefight' });
  await playUntil(seats, ({ kind }) => kind === 'move');
  const { seq } = seats[0].view;
  run('pg_dump');
  const seen = await rollTwenty(seats);
  run('pg_restore');
  await until('the old position', () => seats.every(({ view }) => view.seq === seq));
  expect(await rollTwenty(seats)).not.toEqual(seen);
});

test.each(releases())('a backup of version $version is restored after an upgrade', async ({ folder }) => {
  const read = (name) => gunzipSync(readFileSync(join(folder, name))).toString();
  const { id, tokens, view } = JSON.parse(read('postgres.json.gz')).live;
  await sqlAt(url, read('postgres.sql.gz'));
  run('pg_dump');
  await start();
  const newcomer = await server.player();
  await restore();

  await expect(connect(server.url, { token: newcomer.token })).rejects.toMatchObject({ code: 'unauthorised' });
  const match = await server.keep((await connect(server.url, { token: tokens[0] })).join(id));
  await match.concede();
  expect((await inputsOf(id)).slice(view.seq)).toContain('fresh-dice');
});

test('a backup that cannot be read changes nothing', async () => {
  await start();
  const { token } = await server.player();
  run('pg_dump');
  const file = join(cwd, 'hellfire.dump');
  writeFileSync(file, readFileSync(file).subarray(0, -200));
  expect(() => run('pg_restore')).toThrow(/pg_restore: error/);
  await server.stop();
  await server.start();
  expect((await connect(server.url, { token })).player.name).toBe('Player');
});
