import type { Logger } from 'pino';
import { Database } from './database.ts';

export interface StoreSettings {
  databaseUrl?: string | undefined;
  dataDir?: string | undefined;
  logger: Logger;
}

/** Opens and migrates the database, loading only the driver that it needs. */
export async function openDatabase({ databaseUrl, dataDir, logger }: StoreSettings): Promise<Database> {
  if (databaseUrl) return new Database(await (await import('./postgres.ts')).openPostgres(databaseUrl));
  return new Database(await (await import('./pglite.ts')).openPglite(dataDir, logger));
}
