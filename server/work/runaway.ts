import { OPERATIONS_PER_MS } from './usage.ts';

const LOOK_EVERY_MS = 1000;

/** So far beyond what the operations could take that the job must be in a loop which does not count its work. */
const runawayMs = (operations: number): number => 5000 + (10 * operations) / OPERATIONS_PER_MS;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Calls `end` with the id of a thread whose job has run away, and returns the way to stop watching.
 * It counts only the time in which this process had a processor, so a busy machine ends nothing.
 */
export function watchForRunaway(operations: number, takenBy: Int32Array, end: (thread: number) => void): () => void {
  let ranMs = 0;
  let before: number | undefined;
  const timer = setInterval(() => {
    const thread = Atomics.load(takenBy, 0);
    if (thread === 0) return;
    const now = processorMs();
    ranMs += Math.min(LOOK_EVERY_MS, now - (before ?? now));
    before = now;
    if (ranMs > runawayMs(operations)) end(thread);
  }, LOOK_EVERY_MS).unref();
  return () => clearInterval(timer);
}
