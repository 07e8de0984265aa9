import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DrizzleQueryError } from 'drizzle-orm';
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
  /** Runs on connections of its own, so that commits and leases never wait behind reads. */
  run(statement: Statement, values: unknown[]): Promise<unknown[]>;
  close(): Promise<void>;
}

/** The package's migrations lie one folder further up from the built code than from the source. */
export function migrationsFolder(): string {
  const fromSource = fileURLToPath(new URL('../../migrations', import.meta.url));
  return existsSync(fromSource) ? fromSource : fileURLToPath(new URL('../../../migrations', import.meta.url));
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

/** The SQLSTATE classes of a bad statement or bad data. Every other failure may pass. */
const LASTING = /^(0A|2[1237]|42|54)[0-9A-Z]{3}$/;

/** Drivers quote parameters and rows in their errors, and those can hold a secret, so only the bare message is kept. */
export function scrubbed(error: unknown): Error {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  const { code = '', message = '' } = (cause ?? {}) as { code?: string; message?: string };
  // Errors in data quote the value at fault.
  const reason = `${code} ${code.startsWith('22') ? message.replace(/".*"/s, '"…"') : message}`.trim();
  return LASTING.test(code) ? new Error(`The database refused a statement: ${reason}`) : new Outage(reason);
}

/**
 * Every write is a single statement. With no open transactions, a process that is paused or cut off holds no locks.
 */
export class Database {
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
      throw scrubbed(error);
    }
  }

  async run<Row>(statement: Statement, values: unknown[]): Promise<Row[]> {
    try {
      return (await this.#driver.run(statement, values)) as Row[];
    } catch (error) {
      throw scrubbed(error);
    }
  }

  close(): Promise<void> {
    return this.#driver.close();
  }
}
