/** Keeps work whose cost has no small bound from holding up the thread that serves every socket. */

export { requireNoRewind } from './no-rewind.ts';
export { type PackedView, pack, shareLastingParts, unpack } from './packing.ts';
export { Queue } from './queue.ts';
export { type Budget, type Payer, Scheduler } from './scheduler.ts';
export type { SavedGame } from './tasks.ts';
