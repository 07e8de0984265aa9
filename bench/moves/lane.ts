/** One match after another, between the same two clients. */
export interface Lane {
  /** Takes one step, and waits until both clients have it. True if it moved ten models. */
  next(): Promise<boolean>;
  close(): void;
}
