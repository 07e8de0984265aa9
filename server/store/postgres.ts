import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { MIGRATIONS_DIR } from '../package.ts';
import { PATIENCE } from '../patience.ts';
import { type Driver, Outage, scrubbed } from './database.ts';

/** Earlier releases took 40000, and a pooler may be holding that one still. */
const MIGRATION_LOCK = 40_001;
const FIRST_CONNECT_MS = 10_000;
const LIMIT_STATEMENTS = `set statement_timeout = ${PATIENCE.statement}`;

/** A broken connection also fails its query, or is replaced before the next; unheard, the event would end the process. */
const ignore = (): void => {};

function openPool(connectionString: string, pooled: boolean, size: Pick<pg.PoolConfig, 'min' | 'max'>): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    ...size,
    application_name: 'hellfire',
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE.pool,
    query_timeout: PATIENCE.query,
    // A pooler may have connections from before the role had its limit.
    ...(pooled ? { onConnect: (client) => client.query(LIMIT_STATEMENTS) } : { statement_timeout: PATIENCE.statement }),
  });
  return pool.on('error', ignore);
}

/** A pooler such as PgBouncer gives its clients process ids of its own. */
async function isPooled(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query('select pg_backend_pid() as id');
  return rows[0].id !== (client as pg.Client & { processID: number }).processID;
}

/**
 * Processes that start together take turns. All is in one transaction, which drizzle commits, so the lock ends with
 * it even if a pooler keeps the connection. Resolves to whether there is such a pooler.
 */
async function prepare(connectionString: string): Promise<{ pooled: boolean }> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: FIRST_CONNECT_MS });
  client.on('error', ignore);
  try {
    await client.connect();
    await client.query(`begin; set local statement_timeout = 0; select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const pooled = await isPooled(client);
    if (pooled) {
      // A pooler passes on no limit that a client asks for as it connects.
      const { rows } = await client.query('select quote_ident(current_database()) as name');
      await client.query(`alter role session_user in database ${rows[0].name} ${LIMIT_STATEMENTS}`);
    }
    await migrate(drizzle(client), { migrationsFolder: MIGRATIONS_DIR });
    return { pooled };
  } finally {
    await client.end();
  }
}

/** Only a role that may look at the server's files, such as the compose file's, can tell. */
async function filesWrittenAt(pool: pg.Pool): ReturnType<Driver['stampFiles']> {
  const [{ allowed }] = (
    await pool.query(`select has_function_privilege('pg_stat_file(text, boolean)', 'execute') as allowed`)
  ).rows;
  if (!allowed) return null;
  const { rows } = await pool.query(`select change from pg_stat_file('PG_VERSION', true)`);
  const at: number | undefined = rows[0].change?.getTime();
  return at === undefined ? null : { found: at, left: at };
}

export async function openPostgres(url: string): Promise<Driver> {
  const { pooled } = await prepare(url).catch((error: unknown) => {
    const failure = scrubbed(error);
    throw failure instanceof Outage ? new Error(`Cannot use the database at DATABASE_URL: ${failure.reason}`) : failure;
  });
  const general = openPool(url, pooled, { max: 8 });
  // Left to itself the pool closes idle connections, and the next busy moment would wait for a new one.
  const urgent = openPool(url, pooled, { min: 3, max: 3 });
  let breaks = 0;
  for (const pool of [general, urgent]) pool.on('connect', (client) => client.on('error', () => breaks++));
  return {
    orm: drizzle(general),
    exclusive: false,
    breaks: () => breaks,
    // A pooler may send each statement down another connection, where it has not been prepared.
    run: async ({ name, text }, values) => (await urgent.query({ ...(!pooled && { name }), text, values })).rows,
    stampFiles: () => filesWrittenAt(urgent),
    close: async () => void (await Promise.all([general.end(), urgent.end()])),
  };
}
