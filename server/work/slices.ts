import { type Attempt, withBudget } from '../rules/work.ts';

/** A slice starts no new job after this long, so that sockets are read in between. */
const STARTS_WITHIN_MS = 3;
/** Code that V8 has yet to compile is many times slower, so a large job also leaves the main thread after this long. */
const LONGEST_HOLD_MS = 8;

/** Runs jobs on the main thread, and stops any that would hold it up. */
export class Slices {
  readonly #operations: number;
  readonly #waiting: (() => void)[] = [];

  constructor(operations: number) {
    this.#operations = operations;
  }

  run<T>(job: () => T): Promise<Attempt<T> & { ms: number }> {
    return new Promise((settle) => {
      const attempt = (): void => {
        const began = performance.now();
        const ms = (): number => performance.now() - began;
        const outcome = withBudget(this.#operations, job, () => ms() > LONGEST_HOLD_MS);
        settle(Object.assign(outcome, { ms: ms() }));
      };
      if (this.#waiting.push(attempt) === 1) setImmediate(() => this.#slice());
    });
  }

  #slice(): void {
    const until = performance.now() + STARTS_WITHIN_MS;
    do this.#waiting.shift()?.();
    while (this.#waiting.length > 0 && performance.now() < until);
    if (this.#waiting.length > 0) setImmediate(() => this.#slice());
  }
}
