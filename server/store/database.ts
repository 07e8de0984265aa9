import { DrizzleQueryError, type SQL, sql } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { Refused } from '../../client-sdk/protocol/index.ts';

export type Orm = PgDatabase<PgQueryResultHKT>;

/** SQL that is prepared once on each connection. */
export interface Statement {
  name: string;
  text: string;
}

/** What Postgres and PGlite each provide. */
export interface Driver {
  orm: Orm;
  /** Whether no other process can be using the database. */
  exclusive: boolean;
  /** How many connections have broken. The next may lead to another database. */
  breaks(): number;
  /** Runs on connections of its own, so that commits and leases never wait behind reads. */
  run(statement: Statement, values: unknown[]): Promise<unknown[]>;
  /**
   * When one of the database's files was last written, which a copy of it cannot keep: as it was found, and as it
   * is left. Null if there is no way to tell.
   */
  stampFiles(): Promise<{ found: number; left: number } | null>;
  close(): Promise<void>;
}

/** The database is out of reach. If it was a write that failed, it may still have happened. */
export class Outage extends Refused {
  /** For the log, not for clients. */
  readonly reason: string;

  constructor(reason: string) {
    super('unavailable', 'The database is not answering; try again in a moment.', { retryAfterMs: 500 });
    this.reason = reason;
  }
}

/** The database works, but has more to do than it can get through in time. */
class Overload extends Refused {
  constructor() {
    super('unavailable', 'The server is too busy to answer in time; try again in a moment.', { retryAfterMs: 1000 });
  }
}

/** The SQLSTATE codes of a bad statement, bad data or a damaged page. Every other failure may pass. */
const LASTING = /^((0A|2[1237]|42|54)[0-9A-Z]{3}|XX00[12])$/;
/** A full disk, an error in reading or writing it, or a read-only database. */
const CANNOT_WRITE = /^(53100|58[0-9A-Z]{3}|25006) /;
const STATEMENT_TIMED_OUT = '57014';
/** The pool gives this failure no code. */
const POOL_FULL = 'timeout exceeded when trying to connect';

/** Drivers quote parameters and rows in their errors, and those can hold a secret, so only the bare message is kept. */
export function scrubbed(error: unknown): Error {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  const { code = '', message = '' } = (cause ?? {}) as { code?: string; message?: string };
  if (code === STATEMENT_TIMED_OUT || message === POOL_FULL) return new Overload();
  // Errors in data quote the value at fault.
  const reason = `${code} ${code.startsWith('22') ? message.replace(/".*"/s, '"…"') : message}`.trim();
  return LASTING.test(code) ? new Error(`The database refused a statement: ${reason}`) : new Outage(reason);
}

/**
 * Every write is a single statement. With no open transactions, a process that is paused or cut off holds no locks.
 */
export class Database {
  onCannotWrite: (outage: Outage) => void = () => {};
  readonly #driver: Driver;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  get exclusive(): boolean {
    return this.#driver.exclusive;
  }

  async query<T>(build: (orm: Orm) => PromiseLike<T>): Promise<T> {
    try {
      return await build(this.#driver.orm);
    } catch (error) {
      // Anything else went wrong in building the query or reading its rows, and not in the database.
      throw error instanceof DrizzleQueryError ? this.#failure(error) : error;
    }
  }

  /** For what the query builder cannot say. Resolves with the number of rows returned. */
  async execute(build: (orm: Orm) => SQL): Promise<number> {
    return ((await this.query((orm) => orm.execute(build(orm)))) as { rows: unknown[] }).rows.length;
  }

  async run<Row>(statement: Statement, values: unknown[]): Promise<Row[]> {
    try {
      return (await this.#driver.run(statement, values)) as Row[];
    } catch (error) {
      throw this.#failure(error);
    }
  }

  /** In bytes. */
  async size(): Promise<number> {
    const size = await this.query((orm) => orm.execute(sql`select pg_database_size(current_database()) as bytes`));
    return Number((size as { rows: [{ bytes: unknown }] }).rows[0].bytes);
  }

  get breaks(): number {
    return this.#driver.breaks();
  }

  stampFiles(): ReturnType<Driver['stampFiles']> {
    return this.#driver.stampFiles().catch((error: unknown) => Promise.reject(this.#failure(error)));
  }

  close(): Promise<void> {
    return this.#driver.close();
  }

  #failure(error: unknown): Error {
    const failure = scrubbed(error);
    if (failure instanceof Outage && CANNOT_WRITE.test(failure.reason)) this.onCannotWrite(failure);
    return failure;
  }
}
