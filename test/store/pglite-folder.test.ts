import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { chmod, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../server/store/index.ts';
import { openFolder, POSTGRES_MAJOR } from '../../server/store/pglite-folder.ts';
import { testDataDir } from '../support/database.ts';
import { logger } from './rows.ts';

async function usedFolder() {
  const { dataDir, remove } = await testDataDir();
  onTestFinished(remove);
  return dataDir;
}

async function openToOthers(folder) {
  const names = await readdir(folder, { recursive: true });
  const modes = await Promise.all(names.map(async (name) => (await stat(join(folder, name))).mode));
  expect(names.length).toBeGreaterThan(500);
  return names.filter((_, n) => modes[n] & 0o077);
}

test('each commit syncs the write-ahead log, and a checkpoint syncs the table', async () => {
  const dataDir = await usedFolder();
  const client = await openFolder(dataDir);
  await client.exec('create table orders (n int)');
  const synced = [];
  const { fsyncSync } = fs;
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => {
    synced.push(fs.fstatSync(fd).ino);
    fsyncSync(fd);
  });
  syncBuiltinESMExports();
  onTestFinished(async () => {
    spy.mockRestore();
    syncBuiltinESMExports();
    await client.close();
  });
  const inodeOf = async (path) => {
    const { rows } = await client.query(`select ${path} as path`);
    return (await stat(join(dataDir, 'postgres', rows[0].path))).ino;
  };
  const log = await inodeOf(`'pg_wal/' || pg_walfile_name(pg_current_wal_lsn())`);
  const table = await inodeOf(`pg_relation_filepath('orders')`);

  for (let n = 0; n < 20; n++) {
    synced.length = 0;
    await client.query('insert into orders values ($1)', [n]);
    expect(synced).toContain(log);
  }
  await client.exec('checkpoint');
  expect(synced).toContain(table);
});

test('a new database is closed to other users, in a folder that is not', async () => {
  const dataDir = await mkdtemp(join(tmpdir(), 'hellfire-modes-'));
  onTestFinished(() => rm(dataDir, { recursive: true }));
  await chmod(dataDir, 0o755);
  await (await openDatabase({ dataDir, logger })).close();
  expect(await openToOthers(dataDir)).toEqual([]);
  expect(Number(await readFile(join(dataDir, 'postgres/PG_VERSION'), 'utf8'))).toBe(POSTGRES_MAJOR);
});

test('a folder that anyone could write to is closed as it is opened', async () => {
  const dataDir = await usedFolder();
  await promisify(execFile)('chmod', ['-R', 'a+rwX', dataDir]);
  await (await openDatabase({ dataDir, logger })).close();
  expect(await openToOthers(dataDir)).toEqual([]);
  expect((await stat(dataDir)).mode & 0o777).toBe(0o755);
});

test.each([POSTGRES_MAJOR - 1, POSTGRES_MAJOR + 1])(
  'a folder from Postgres %i is not called damaged',
  async (major) => {
    const dataDir = await usedFolder();
    await writeFile(join(dataDir, 'postgres/PG_VERSION'), `${major}\n`);
    const { message } = await openDatabase({ dataDir, logger }).catch((error) => error);
    expect(message).toContain(`Postgres ${major} wrote it, and this Hellfire has Postgres ${POSTGRES_MAJOR}`);
    expect(message).not.toMatch(/damaged|backup/);
  },
);

test('a migration that fails is named, and takes back those that came before it', async () => {
  const dataDir = await usedFolder();
  const before = await openFolder(dataDir);
  await before.exec('drop schema public, drizzle cascade; create schema public; create table tournaments ()');
  await before.close();
  await expect(openDatabase({ dataDir, logger })).rejects.toThrow(/Cannot use DATA_DIR.*"tournaments" already exists/);
  const after = await openFolder(dataDir);
  onTestFinished(() => after.close());
  const { rows } = await after.query(`select tablename from pg_tables where schemaname = 'public'`);
  expect(rows).toEqual([{ tablename: 'tournaments' }]);
});
