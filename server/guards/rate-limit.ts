import { Refused } from '../../client-sdk/protocol/index.ts';

const PERIODS = { second: 1000, minute: 60_000, day: 86_400_000 } as const;

export interface Rate {
  /** What is counted, in the plural. */
  what: string;
  /** 0 means no limit. */
  limit: number;
  per: keyof typeof PERIODS;
  /** How many may come at once. Left out, a whole period's worth. */
  burst?: number;
}

/** A token bucket, kept as the time at which it will be full again. */
export class Allowance {
  readonly #rate: Rate;
  #fullAt = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  get unused(): boolean {
    return this.#fullAt <= performance.now();
  }

  /** Throws `rate-limited`, with the time to wait. */
  spend(amount = 1): void {
    const { what, limit, per, burst = limit } = this.#rate;
    if (limit === 0) return;
    const now = performance.now();
    const cost = PERIODS[per] / limit;
    const owed = Math.max(this.#fullAt - now, 0);
    const wait = owed - (burst - amount) * cost;
    if (wait > 0) {
      const message = `Too many ${what}; the limit is ${limit} a ${per}`;
      throw new Refused('rate-limited', message, { limit, retryAfterMs: Math.ceil(wait) });
    }
    this.#fullAt = now + owed + amount * cost;
  }

  refund(amount: number): void {
    const { limit, per } = this.#rate;
    if (limit > 0) this.#fullAt -= (amount * PERIODS[per]) / limit;
  }
}

const FIRST_SWEEP = 1024;

/** An allowance for each address or player. */
export class Allowances {
  readonly #rate: Rate;
  readonly #byKey = new Map<string, Allowance>();
  #sweepAt = FIRST_SWEEP;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  spend(key: string, amount = 1): void {
    if (this.#byKey.size >= this.#sweepAt) {
      for (const [other, allowance] of this.#byKey) if (allowance.unused) this.#byKey.delete(other);
      this.#sweepAt = Math.max(FIRST_SWEEP, this.#byKey.size * 2);
    }
    const allowance = this.#byKey.get(key) ?? new Allowance(this.#rate);
    this.#byKey.set(key, allowance);
    allowance.spend(amount);
  }

  refund(key: string, amount: number): void {
    this.#byKey.get(key)?.refund(amount);
  }
}
