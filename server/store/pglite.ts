import { access, constants, mkdir, stat, utimes } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { PGlite, QueryOptions } from '@electric-sql/pglite';
import { DrizzleQueryError } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { MIGRATIONS_DIR } from '../package.ts';
import { threadModule } from '../threads.ts';
import { type Driver, scrubbed } from './database.ts';
import { lockFolder } from './folder-lock.ts';
import { closeToOthers, databaseIn, majorVersionIn, POSTGRES_MAJOR } from './pglite-folder.ts';
import type { Call, Reply } from './pglite-thread.ts';

const UPKEEP_MS = 10 * 60_000;
/** After a failed write PGlite can spin for ever, so a call that takes this long is taken to have hung. */
const HUNG_MS = { statement: 10_000, closing: 5000, chore: 600_000 };

/** PGlite on its thread, one call at a time. If it breaks down it is opened afresh, and recovers from its log. */
class Engine {
  readonly #dataDir: string | undefined;
  #thread: Piscina<Call, Reply> | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(dataDir: string | undefined) {
    this.#dataDir = dataDir;
  }

  query(call: Omit<Extract<Call, { type: 'query' }>, 'type'>, limitMs: number): Promise<unknown[]> {
    return this.#inTurn(async () => {
      if (this.#closed) throw new Error('the database is closed');
      if (!this.#thread) await this.#start();
      return this.#send({ type: 'query', ...call }, limitMs);
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.#closed = true;
      // All that was committed is in its log, however this ends.
      await this.#send({ type: 'close' }, HUNG_MS.closing).catch(() => {});
      await this.#stop();
    });
  }

  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.#last.then(job);
    this.#last = done.catch(() => {});
    return done;
  }

  async #start(): Promise<void> {
    const options = { minThreads: 1, maxThreads: 1, atomics: 'disabled', recordTiming: false } as const;
    const thread = new Piscina<Call, Reply>({ ...threadModule('pglite-thread', import.meta.url), ...options });
    // A thread that dies between calls is replaced by one with no database, whose first call fails.
    this.#thread = thread.on('error', () => {});
    await this.#send({ type: 'open', dataDir: this.#dataDir }, HUNG_MS.chore).catch(async (error: unknown) => {
      await this.#stop();
      throw error;
    });
  }

  async #stop(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    await thread?.destroy();
  }

  async #send(call: Call, limitMs: number): Promise<unknown[]> {
    let timer: NodeJS.Timeout | undefined;
    const hung = new Promise<Reply>((resolve) => {
      timer = setTimeout(() => resolve({ failure: { message: `no answer within ${limitMs / 1000} s` } }), limitMs);
    });
    const asked = this.#thread?.run(call).catch(({ message }: Error): Reply => ({ failure: { message } }));
    const reply = asked ? await Promise.race([asked, hung]) : { rows: [] };
    clearTimeout(timer);
    if ('rows' in reply) return reply.rows;
    const { code, message } = reply.failure;
    if (code === undefined) await this.#stop();
    throw Object.assign(new Error(message), { code: code ?? IO_ERROR });
  }
}

/** Postgres's code for it. */
const IO_ERROR = '58030';

/** Outside a transaction drizzle calls only this, and its parsers all leave the text as it is. */
const clientOf = (engine: Engine, limitMs: number): object => ({
  query: async (text: string, values: unknown[], { rowMode, parsers = {} }: QueryOptions): Promise<object> => ({
    rows: await engine.query({ text, values, rowMode, unparsed: Object.keys(parsers) }, limitMs),
  }),
});

/** Nothing else is using the engine yet. If a migration fails, closing the engine rolls its transaction back. */
async function migrateOn(engine: Engine): Promise<void> {
  const client = clientOf(engine, HUNG_MS.chore);
  const transaction = async (work: (within: object) => Promise<void>): Promise<void> => {
    await engine.query({ text: 'begin', values: [] }, HUNG_MS.chore);
    await work(client);
    await engine.query({ text: 'commit', values: [] }, HUNG_MS.chore);
  };
  try {
    const orm = drizzle({ client: { ...client, transaction } as unknown as PGlite });
    await migrate(orm, { migrationsFolder: MIGRATIONS_DIR });
  } catch (error) {
    await engine.close();
    throw error instanceof DrizzleQueryError ? error.cause : error;
  }
}

async function start(dataDir: string | undefined, logger: Logger): Promise<Driver> {
  const engine = new Engine(dataDir);
  await migrateOn(engine);
  // PGlite has no background workers, so nothing else reclaims dead rows or trims the write-ahead log.
  const upkeep = setInterval(() => {
    const chores = ['vacuum analyze', 'checkpoint'].map((text) => engine.query({ text, values: [] }, HUNG_MS.chore));
    Promise.all(chores).catch((error) => logger.warn({ err: scrubbed(error) }, 'database upkeep failed'));
  }, UPKEEP_MS).unref();
  return {
    orm: drizzle({ client: clientOf(engine, HUNG_MS.statement) as PGlite }),
    exclusive: true,
    breaks: () => 0,
    run: ({ text }, values) => engine.query({ text, values }, HUNG_MS.statement),
    stampFiles: async () => null,
    close: () => {
      clearInterval(upkeep);
      return engine.close();
    },
  };
}

const CAUSES: Record<string, string> = {
  EACCES: 'this user may not write there',
  EPERM: 'this user may not write there',
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
};

function unusable(folder: string, error: NodeJS.ErrnoException): Error {
  if (error.code === undefined) return error;
  const damaged = `its database would not start (${error.message}). If its disk has room and this user owns its files, it is damaged: restore it from a backup`;
  const cause = error.code === IO_ERROR ? damaged : (CAUSES[error.code] ?? error.message);
  return new Error(`Cannot use DATA_DIR ${folder}: ${cause}.`);
}

async function requireSameMajor(folder: string): Promise<void> {
  const major = (await majorVersionIn(folder)) ?? POSTGRES_MAJOR;
  if (major === POSTGRES_MAJOR) return;
  throw new Error(
    `Cannot use DATA_DIR ${folder}: Postgres ${major} wrote it, and this Hellfire has Postgres ${POSTGRES_MAJOR}. Nothing in it has been changed. Open it with the version of Hellfire that wrote it.`,
  );
}

/** Each start touches the file, so that even a restore that skips unchanged files, as rsync does, writes it again. */
async function stampOf(folder: string): Promise<Driver['stampFiles']> {
  const file = join(databaseIn(folder), 'PG_VERSION');
  const writtenAt = async (): Promise<number> => (await stat(file)).ctimeMs;
  let last = await writtenAt().catch(() => 0);
  return async () => {
    const found = last;
    await utimes(file, new Date(), new Date());
    last = await writtenAt();
    return { found, left: last };
  };
}

/** Without a folder, the database lives in memory. */
export async function openPglite(dataDir: string | undefined, logger: Logger): Promise<Driver> {
  if (dataDir === undefined) return start(undefined, logger);
  const folder = resolve(dataDir);
  let unlock: (() => Promise<void>) | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    unlock = await lockFolder(folder);
    await requireSameMajor(folder);
    const stampFiles = await stampOf(folder);
    await closeToOthers(folder);
    const driver = await start(folder, logger);
    return { ...driver, stampFiles, close: () => driver.close().finally(unlock) };
  } catch (error) {
    await unlock?.();
    throw unusable(folder, error as NodeJS.ErrnoException);
  }
}
