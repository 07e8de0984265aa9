import { Refused } from '../../client-sdk/protocol/index.ts';

const MOST_WAITING = 500;

/** Runs jobs one at a time, in order. */
export class Queue {
  #last: Promise<void> = Promise.resolve();
  #waiting = 0;
  readonly #leave = (): void => void this.#waiting--;

  /** Resolves when every job added so far has ended. */
  get drained(): Promise<void> {
    return this.#last;
  }

  add<T>(job: () => Promise<T>): Promise<T> {
    if (this.#waiting >= MOST_WAITING) {
      const message = `${MOST_WAITING} requests are already waiting, which is the limit.`;
      return Promise.reject(new Refused('busy', message, { limit: MOST_WAITING }));
    }
    this.#waiting++;
    const done = this.#last.then(job);
    this.#last = done.then(this.#leave, this.#leave);
    return done;
  }
}
