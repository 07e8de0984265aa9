import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { createDatabase } from './postgres.ts';

const MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));

/** PGlite takes seconds to create a database, so an empty one is kept and copied. */
async function emptyPglite() {
  const { version } = JSON.parse(await readFile(join(MODULES, '@electric-sql/pglite/package.json'), 'utf8'));
  const kept = join(MODULES, '.cache', `hellfire-pglite-${version}`);
  if (existsSync(kept)) return kept;
  await mkdir(join(MODULES, '.cache'), { recursive: true });
  const draft = await mkdtemp(`${kept}-`);
  await (await PGlite.create(draft)).close();
  // Another test file may have got there first.
  await rename(draft, kept).catch(() => rm(draft, { recursive: true }));
  return kept;
}

export async function testDataDir() {
  const dataDir = await mkdtemp(join(tmpdir(), 'hellfire-data-'));
  await cp(await emptyPglite(), join(dataDir, 'postgres'), { recursive: true });
  return { dataDir, remove: () => rm(dataDir, { recursive: true, force: true }) };
}

export interface TestDatabase {
  settings: { databaseUrl?: string; dataDir?: string };
  /** The same, as a server's environment. */
  env: Record<string, string>;
  remove(): Promise<unknown>;
}

/** An empty database: on the Postgres server at TEST_DATABASE_URL if that is set, and otherwise in PGlite. */
export async function testDatabase(): Promise<TestDatabase> {
  const server = process.env.TEST_DATABASE_URL;
  if (server) {
    const { url, drop } = await createDatabase(server);
    return { settings: { databaseUrl: url }, env: { DATABASE_URL: url }, remove: drop };
  }
  const { dataDir, remove } = await testDataDir();
  return { settings: { dataDir }, env: { DATA_DIR: dataDir }, remove };
}
