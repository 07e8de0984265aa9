/** Keeps work whose cost has no small bound from holding up the thread that serves every socket. */

export { requireNoRewind } from './no-rewind.ts';
export { type PackedView, pack, shareLastingParts, unpack } from './packing.ts';
export { Queue } from './queue.ts';
export { type RunTask, workOutReview } from './reviewing.ts';
export { type Budget, type Payer, Scheduler, tooCostly } from './scheduler.ts';
export type { ReplaySource } from './set-up-tasks.ts';
export type { ListOrFile, SavedGame } from './tasks.ts';
