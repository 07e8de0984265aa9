import { Worker } from 'node:worker_threads';

/**
 * A thousand clients share one heap here, and all of them stop while it is collected.
 * A small young generation keeps those pauses, which no real client would see, to a few milliseconds.
 */
const YOUNG_GENERATION_MB = 6;

/** Runs one of this folder's programs, which holds many SDK clients, in a thread of its own. */
export function startCrowd(program: 'gallery' | 'tournament', workerData: object): Worker {
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
  return new Worker(new URL(`${program}.js`, import.meta.url), { workerData, resourceLimits });
}
