/** The players' commands that this process has yet to answer. News for spectators waits for them. */
export class PendingCommands {
  #count = 0;
  readonly #waiting = new Set<() => void>();

  async during<T>(command: Promise<T>): Promise<T> {
    this.#count++;
    try {
      return await command;
    } finally {
      if (--this.#count === 0) for (const wake of this.#waiting) wake();
    }
  }

  /** Resolves when there is none, or at `deadline` on the steady clock. */
  async answered(deadline: number): Promise<void> {
    const left = deadline - performance.now();
    if (this.#count === 0 || left <= 0) return;
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, left);
      this.#waiting.add(wake);
    });
  }
}
