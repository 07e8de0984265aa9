import type { Logger } from 'pino';
import { beginLease, type Database, endLapsedLeases, endLease, Outage, renewLease } from '../store/index.ts';
import { unavailable } from './refusals.ts';
import { newId } from './secrets.ts';
import type { Tuning } from './tuning.ts';

/** This many heartbeats' silence is downtime rather than a busy moment. */
const SILENT_BEATS = 3;

export interface LeaseListener {
  /** Another process took this one for dead, and freed its matches. */
  lost(): void;
  /** The process was stalled or cut off from the database for this long. */
  resumed(downtimeMs: number): void;
  renewed(): void;
}

/** This process's right to own matches. Whoever finds another's lease lapsed ends it, which frees its matches. */
export class Lease {
  readonly processId = newId();
  readonly #db: Database;
  readonly #tuning: Tuning;
  readonly #logger: Logger;
  readonly #address: string | undefined;
  #renewedAt = 0;
  #failing = false;
  /** After its own outage, a process gives the others time to come back from theirs. */
  #judgeOthersFrom = 0;
  #timer: NodeJS.Timeout | undefined;
  #beat: Promise<void> = Promise.resolve();
  readonly #waiting: (() => void)[] = [];
  #ended = false;

  constructor(db: Database, tuning: Tuning, logger: Logger, address: string | undefined) {
    this.#db = db;
    this.#tuning = tuning;
    this.#logger = logger;
    this.#address = address;
  }

  get held(): boolean {
    return !this.#failing && Date.now() - this.#renewedAt < this.#tuning.leaseMs;
  }

  get #steady(): boolean {
    return !this.#failing && Date.now() - this.#renewedAt < this.#silenceMs;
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
    if (!this.#failing && !this.#ended) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    if (this.#failing || this.#ended) throw unavailable('The database is not answering');
  }

  async begin(listener: LeaseListener): Promise<void> {
    await renewLease(this.#db, this.processId, this.#silenceMs);
    // Whoever held a lease on a database that only one process can open is dead, however lately.
    if (this.#db.exclusive) await endLapsedLeases(this.#db, 0);
    await beginLease(this.#db, this.processId, this.#address);
    this.#renewedAt = Date.now();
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
    if (!(await renewLease(this.#db, this.processId, this.#silenceMs))) {
      this.#logger.warn('this process was silent for too long, and has lost its matches');
      listener.lost();
      await beginLease(this.#db, this.processId, this.#address);
    }
    const downtimeMs = this.#steady ? 0 : Date.now() - this.#renewedAt;
    this.#renewedAt = Date.now();
    this.#failing = false;
    if (downtimeMs > 0) {
      this.#logger.info({ downtimeMs }, 'serving again');
      this.#judgeOthersFrom = Date.now() + 2 * heartbeatMs;
      listener.resumed(downtimeMs);
    }
    if (Date.now() >= this.#judgeOthersFrom) {
      const ended = await endLapsedLeases(this.#db, leaseMs);
      if (ended.length > 0) this.#logger.warn({ processes: ended }, 'freed the matches of silent processes');
    }
    listener.renewed();
  }

  #fail(error: unknown): void {
    const why = error instanceof Outage ? { reason: error.reason } : { err: error };
    if (!this.#failing) this.#logger.error(why, 'the database is not answering');
    this.#failing = true;
  }
}
