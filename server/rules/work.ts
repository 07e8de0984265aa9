/**
 * Counts work, so that a job is stopped at the same point on every machine, however busy.
 * An operation is about as much work as measuring between two round bases.
 */

/** It is no refusal, so the rules never take it for an illegal order. What the job was changing is spoilt. */
class OverBudget extends Error {}

/** A job is given its budget this much at a time. Most orders never need more. */
const BUDGET_STEP = 50_000;

const UNMETERED = { left: Number.POSITIVE_INFINITY, reserve: 0, mustStop: (): boolean => false };
const meter = { ...UNMETERED };

function drawOnReserve(): void {
  const more = Math.min(meter.reserve, BUDGET_STEP - meter.left);
  if (meter.left + more < 0 || meter.mustStop()) throw new OverBudget();
  meter.reserve -= more;
  meter.left += more;
}

/** Call it in any loop whose length a player can choose, and before handing their input to a library. */
export function spend(operations: number): void {
  meter.left -= operations;
  if (meter.left < 0) drawOnReserve();
}

/** How a job ended, and the operations that it took. */
export type Attempt<T> = { spent: number } & ({ value: T } | { error: unknown } | { overran: true });

/** Runs a job until it ends or has spent its budget. `mustStop` is asked between instalments, and can end it sooner. */
export function withBudget<T>(operations: number, job: () => T, mustStop = UNMETERED.mustStop): Attempt<T> {
  const spent = (): number => Math.min(operations, operations - meter.reserve - meter.left);
  meter.left = Math.min(operations, BUDGET_STEP);
  meter.reserve = operations - meter.left;
  meter.mustStop = mustStop;
  try {
    return { value: job(), spent: spent() };
  } catch (error) {
    return error instanceof OverBudget ? { overran: true, spent: spent() } : { error, spent: spent() };
  } finally {
    Object.assign(meter, UNMETERED);
  }
}
