import { Queue } from './queue.ts';

/** About what one thread of an idle machine does. */
export const OPERATIONS_PER_MS = 50_000;
/** The operations that anyone may spend each second, for ever: about a quarter of a thread. */
export const FAIR_SHARE = 12_500_000;

/** The work that one match, player or address has asked for lately. Its jobs run one at a time. */
export class Usage {
  readonly queue = new Queue();
  /** Until then, on the steady clock, its jobs keep off the main thread. */
  offMainThreadUntil = 0;
  #paidOffAt = 0;

  /** Operations beyond its fair share. */
  get owed(): number {
    return (Math.max(0, this.#paidOffAt - performance.now()) / 1000) * FAIR_SHARE;
  }

  charge(operations: number): void {
    this.#paidOffAt = Math.max(this.#paidOffAt, performance.now()) + (1000 * operations) / FAIR_SHARE;
  }
}
