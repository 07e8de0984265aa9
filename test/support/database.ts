import { hash } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { MIGRATIONS_DIR } from '../../server/package.ts';
import { createDatabase } from './postgres.ts';

const MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));

/** Changes with PGlite's version and with any migration. */
async function schemaStamp() {
  const migrations = (await readdir(MIGRATIONS_DIR)).filter((name) => name.endsWith('.sql')).sort();
  const files = [
    join(MODULES, '@electric-sql/pglite/package.json'),
    ...['meta/_journal.json', ...migrations].map((name) => join(MIGRATIONS_DIR, name)),
  ];
  return hash('sha256', Buffer.concat(await Promise.all(files.map((file) => readFile(file))))).slice(0, 16);
}

/** PGlite takes seconds to create and migrate a database, so one with empty tables is kept and copied. */
async function emptyPglite() {
  const kept = join(MODULES, '.cache', `hellfire-pglite-${await schemaStamp()}`);
  if (existsSync(kept)) return kept;
  await mkdir(join(MODULES, '.cache'), { recursive: true });
  const draft = await mkdtemp(`${kept}-`);
  const client = await PGlite.create(draft);
  await migrate(drizzle(client), { migrationsFolder: MIGRATIONS_DIR });
  await client.close();
  // Another test file may have got there first.
  await rename(draft, kept).catch(() => rm(draft, { recursive: true }));
  return kept;
}

/** While this is held, V8 gives each of PGlite's threads the code that the earlier ones compiled. */
export let pgliteCode: WebAssembly.Module | undefined;

export async function testDataDir() {
  pgliteCode ??= await WebAssembly.compile(await readFile(join(MODULES, '@electric-sql/pglite/dist/pglite.wasm')));
  const dataDir = await mkdtemp(join(tmpdir(), 'hellfire-data-'));
  // Ten times as fast as `cp` for a thousand small files.
  cpSync(await emptyPglite(), join(dataDir, 'postgres'), { recursive: true });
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
