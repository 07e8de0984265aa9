import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Logger } from 'pino';
import { type Driver, migrationsFolder, scrubbed } from './database.ts';
import { lockFolder } from './folder-lock.ts';

const UPKEEP_MS = 10 * 60_000;

/** A new database is made aside and then moved in, so that a first start that is cut short leaves nothing broken. */
async function openFolder(dataDir: string): Promise<PGlite> {
  const folder = join(dataDir, 'postgres');
  if (!existsSync(folder)) {
    const draft = `${folder}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, folder);
  }
  return PGlite.create(folder);
}

async function start(client: PGlite, logger: Logger): Promise<Driver> {
  const orm = drizzle(client);
  await migrate(orm, { migrationsFolder: migrationsFolder() });
  // PGlite has no background workers, so nothing else reclaims dead rows or trims the write-ahead log.
  const upkeep = setInterval(() => {
    client
      .exec('vacuum analyze')
      .then(() => client.exec('checkpoint'))
      .catch((error) => logger.warn({ err: scrubbed(error) }, 'database upkeep failed'));
  }, UPKEEP_MS).unref();
  return {
    orm,
    exclusive: true,
    run: async ({ text }, values) => (await client.query(text, values)).rows,
    close: () => {
      clearInterval(upkeep);
      return client.runExclusive(async () => {}).then(() => client.close());
    },
  };
}

/** Without a folder, the database lives in memory. */
export async function openPglite(dataDir: string | undefined, logger: Logger): Promise<Driver> {
  if (dataDir === undefined) return start(await PGlite.create(), logger);
  const folder = resolve(dataDir);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  try {
    const driver = await start(await openFolder(folder), logger);
    return { ...driver, close: () => driver.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
