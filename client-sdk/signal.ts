export type Unsubscribe = () => void;
export type Listener<Args extends unknown[]> = (...args: Args) => unknown;

/** A set of listeners. One that throws or rejects goes to `onFault`, and the others still hear. */
export class Signal<Args extends unknown[]> {
  #listeners: readonly Listener<Args>[] = [];
  readonly #onFault: (error: unknown) => void;

  constructor(onFault: (error: unknown) => void) {
    this.#onFault = onFault;
  }

  get heard(): boolean {
    return this.#listeners.length > 0;
  }

  on(listener: Listener<Args>): Unsubscribe {
    this.#listeners = [...this.#listeners, listener];
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
    };
  }

  emit(...args: Args): void {
    for (const listener of this.#listeners) this.tell(listener, ...args);
  }

  tell(listener: Listener<Args>, ...args: Args): void {
    try {
      const outcome = listener(...args);
      if (outcome instanceof Promise) outcome.catch(this.#onFault);
    } catch (error) {
      this.#onFault(error);
    }
  }
}
