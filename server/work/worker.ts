import { threadId } from 'node:worker_threads';
import { type Refusal, Refused } from '../../client-sdk/protocol/index.ts';
import { withBudget } from '../rules/work.ts';
import { TASKS, type TaskName } from './tasks.ts';

export interface Job {
  name: TaskName;
  args: unknown[];
  operations: number;
}

/** The thread that begins the job writes its id in `takenBy`, which is shared memory. */
export type PostedJob = Job & { takenBy: Int32Array };

/** A refusal travels as data, as an error loses its class between threads. */
export type Report = { spent: number; ms: number } & (
  | { value: unknown }
  | { refusal: Refusal }
  | { error: unknown }
  | { overran: true }
);

export default function work({ name, args, operations, takenBy }: PostedJob): Report {
  Atomics.store(takenBy, 0, threadId);
  const began = performance.now();
  const attempt = withBudget(operations, () => Reflect.apply(TASKS[name], undefined, args));
  const cost = { spent: attempt.spent, ms: performance.now() - began };
  if ('error' in attempt && attempt.error instanceof Refused) return { ...cost, refusal: attempt.error.refusal };
  return { ...attempt, ...cost };
}
