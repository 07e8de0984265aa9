import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { join } from 'node:path';
import type { Run } from './row.ts';

const SAMPLE_EVERY_US = 250;
const FUNCTIONS_SHOWN = 25;

/** Prints the functions in which a profile spent most of its own time. */
export function summarise(file: string): void {
  const { nodes }: Profiler.Profile = JSON.parse(readFileSync(file, 'utf8'));
  const hits = new Map<string, number>();
  let busy = 0;
  for (const { callFrame, hitCount = 0 } of nodes) {
    if (callFrame.functionName === '(idle)') continue;
    const name = `${callFrame.functionName || '(anonymous)'} ${callFrame.url.replace(/.*\/(dist|node_modules)\//, '')}`;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
    busy += hitCount;
  }
  console.log(file);
  for (const [name, count] of [...hits].sort(([, a], [, b]) => b - a).slice(0, FUNCTIONS_SHOWN)) {
    console.log(`${((100 * count) / busy).toFixed(1).padStart(6)}%  ${name}`);
  }
}

/** Does the work, keeping a profile of this process if the run asks for one. */
export async function profiled<T>({ profile: folder }: Run, name: string, work: () => T | Promise<T>): Promise<T> {
  if (!folder) return work();
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_EVERY_US });
  await session.post('Profiler.start');
  try {
    return await work();
  } finally {
    const { profile } = await session.post('Profiler.stop');
    session.disconnect();
    const file = join(folder, `${name}.cpuprofile`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, JSON.stringify(profile));
    summarise(file);
  }
}
