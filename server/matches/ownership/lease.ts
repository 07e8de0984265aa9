import type { Logger } from 'pino';
import { newId } from '../../secrets.ts';
import {
  beginLease,
  type Database,
  endLapsedLeases,
  endLease,
  noticeRestore,
  Outage,
  renewLease,
} from '../../store/index.ts';
import { unavailable } from '../refusals.ts';
import type { Time } from '../time.ts';
import type { Tuning } from '../tuning.ts';

/** This many heartbeats' silence is downtime rather than a busy moment. */
const SILENT_BEATS = 3;

export interface LeaseListener {
  /** Another process took this one for dead, and freed its matches. */
  lost(): void;
  /** The process was stalled or cut off from the database for this long. */
  resumed(downtimeMs: number): void;
  /** The clock was set, forward or back, by this much. */
  jumped(ms: number): void;
  renewed(): void;
}

interface LeaseOptions {
  db: Database;
  time: Time;
  tuning: Tuning;
  logger: Logger;
  address: string | undefined;
}

/** This process's right to own matches. Whoever finds another's lease lapsed ends it, which frees its matches. */
export class Lease {
  readonly processId = newId();
  readonly #db: Database;
  readonly #time: Time;
  readonly #tuning: Tuning;
  readonly #logger: Logger;
  readonly #address: string | undefined;
  /** These times are on the steady clock. */
  #renewedAt = Number.NEGATIVE_INFINITY;
  #writeFailedAt = Number.NEGATIVE_INFINITY;
  /** After its own outage, a process gives the others time to come back from theirs. */
  #judgeOthersFrom = 0;
  #failing = false;
  /** The database's count of broken connections, as of the last heartbeat. */
  #breaks = 0;
  #timer: NodeJS.Timeout | undefined;
  #beat: Promise<void> = Promise.resolve();
  readonly #waiting: (() => void)[] = [];
  #ended = false;

  constructor({ db, time, tuning, logger, address }: LeaseOptions) {
    this.#db = db;
    this.#time = time;
    this.#tuning = tuning;
    this.#logger = logger;
    this.#address = address;
    db.onCannotWrite = (outage) => this.#cannotWrite(outage);
  }

  get held(): boolean {
    return !this.#failing && !this.#writesFail && performance.now() - this.#renewedAt < this.#tuning.leaseMs;
  }

  /** A full disk may still take a renewal, which needs no new space. */
  get #writesFail(): boolean {
    return performance.now() - this.#writeFailedAt < this.#silenceMs;
  }

  get #steady(): boolean {
    const unbroken = !this.#failing && this.#breaks === this.#db.breaks;
    return unbroken && performance.now() - this.#renewedAt < this.#silenceMs;
  }

  get #silenceMs(): number {
    return this.#tuning.heartbeatMs * SILENT_BEATS;
  }

  /**
   * Refuses while the database is known to be down. After a stall it waits for the next heartbeat, which gives
   * the time back before any deadline is judged. Safety does not rest on this, but on each match's epoch.
   */
  async confirm(): Promise<void> {
    if (this.#steady) return;
    // The heartbeat that ends next may have renewed the lease before the stall.
    while (!this.#steady && !this.#failing && !this.#ended) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    if (this.#failing || this.#ended) throw unavailable('The database is not answering');
  }

  async begin(listener: LeaseListener): Promise<void> {
    const askedAt = performance.now();
    this.#time.follow((await renewLease(this.#db, this.processId, this.#silenceMs)).now, askedAt);
    await this.#noticeRestore();
    // Whoever held a lease on a database that only one process can open is dead, however lately.
    if (this.#db.exclusive) await endLapsedLeases(this.#db, 0);
    await beginLease(this.#db, this.processId, this.#address);
    this.#renewedAt = performance.now();
    this.#schedule(listener, 0);
  }

  /** Frees this process's matches at once. If that fails, the lease lapses by itself. */
  async end(): Promise<void> {
    this.#ended = true;
    clearTimeout(this.#timer);
    await this.#beat;
    await endLease(this.#db, this.processId).catch((err: unknown) => this.#logger.warn({ err }, 'lease left to lapse'));
  }

  #schedule(listener: LeaseListener, delayMs: number): void {
    if (this.#ended) return;
    this.#timer = setTimeout(() => {
      this.#beat = this.#renew(listener)
        .catch((error: unknown) => this.#fail(error))
        .then(() => {
          for (const resolve of this.#waiting.splice(0)) resolve();
          this.#schedule(listener, this.#tuning.heartbeatMs / (this.#failing ? 4 : 1));
        });
    }, delayMs);
  }

  async #renew(listener: LeaseListener): Promise<void> {
    const { heartbeatMs, leaseMs } = this.#tuning;
    const { breaks } = this.#db;
    // After a break, Postgres may be another: a replica, or a backup that was restored meanwhile.
    if (!this.#steady && !this.#db.exclusive) await this.#noticeRestore();
    const askedAt = performance.now();
    const { held, now } = await renewLease(this.#db, this.processId, this.#silenceMs);
    if (!held) {
      this.#logger.warn('this process was silent for too long, and has lost its matches');
      // Behind a pooler, this may be the only sign of a restore.
      if (!this.#db.exclusive) await this.#noticeRestore();
      listener.lost();
      await beginLease(this.#db, this.processId, this.#address);
    }
    const jumpMs = this.#time.follow(now, askedAt);
    const downtimeMs = this.#steady ? 0 : Math.round(performance.now() - this.#renewedAt);
    this.#renewedAt = performance.now();
    this.#failing = false;
    this.#breaks = breaks;
    if (jumpMs !== 0) {
      this.#logger.warn({ jumpMs }, 'the clock was set, so deadlines move with it');
      listener.jumped(jumpMs);
    }
    if (downtimeMs > 0) {
      if (!this.#writesFail) this.#logger.info({ downtimeMs }, 'serving again');
      listener.resumed(downtimeMs);
    }
    if (downtimeMs > 0 || jumpMs !== 0) this.#judgeOthersFrom = performance.now() + 2 * heartbeatMs;
    if (performance.now() >= this.#judgeOthersFrom) {
      const ended = await endLapsedLeases(this.#db, leaseMs);
      if (ended.length > 0) this.#logger.warn({ processes: ended }, 'freed the matches of silent processes');
    }
    listener.renewed();
  }

  async #noticeRestore(): Promise<void> {
    const matches = await noticeRestore(this.#db);
    if (matches > 0) this.#logger.warn({ matches }, 'the database is a copy, so its unfinished matches get fresh dice');
  }

  #cannotWrite({ reason }: Outage): void {
    if (!this.#writesFail) this.#logger.error({ reason }, 'the database cannot be written to');
    this.#writeFailedAt = performance.now();
    this.#failing = true;
  }

  #fail(error: unknown): void {
    const why = error instanceof Outage ? { reason: error.reason } : { err: error };
    if (!this.#failing) this.#logger.error(why, 'the database is not answering');
    this.#failing = true;
  }
}
