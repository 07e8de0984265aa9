import { type Refusal, Refused } from '../../client-sdk/protocol/index.ts';
import { openArmyFile } from '../lists/index.ts';
import { TASKS, type TaskName } from './tasks.ts';
import { endsWithin } from './time-limit.ts';

export interface Job {
  name: TaskName;
  args: unknown[];
  limitMs: number;
}

/** A refusal travels as data, as an error loses its class between threads. */
export type Report = { ms: number } & (
  | { value: unknown }
  | { refusal: Refusal }
  | { fault: unknown }
  | { overran: true }
);

/** Null if it was stopped. */
function within<T>(ms: number, job: () => T): { value: T } | null {
  let outcome: { value: T } | null = null;
  endsWithin(ms, () => {
    outcome = { value: job() };
  });
  return outcome;
}

/** A file becomes text outside the limit. If stopped, zlib ends the process, and a decoder stays half loaded. */
function perform({ name, args: [first, ...rest], limitMs }: Job): { value: unknown } | null {
  const run = (given: unknown): { value: unknown } | null =>
    within(limitMs, () => Reflect.apply(TASKS[name], undefined, [given, ...rest]));
  if (!(first instanceof Uint8Array)) return run(first);
  const opened = within(limitMs, () => openArmyFile(first));
  return opened && run(opened.value());
}

export default function work(job: Job): Report {
  const began = performance.now();
  const ms = (): number => performance.now() - began;
  try {
    return { ...(perform(job) ?? { overran: true }), ms: ms() };
  } catch (error) {
    return error instanceof Refused ? { ms: ms(), refusal: error.refusal } : { ms: ms(), fault: error };
  }
}
