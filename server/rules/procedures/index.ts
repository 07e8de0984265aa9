import type { RuleProcedure } from '../effects/definition.ts';
import * as all from './all.ts';

/**
 * By the names that packs call them: `hitAndRun` is `hit-and-run`.
 * They are sorted, as module loaders list exports in different orders.
 */
export const PROCEDURES: ReadonlyMap<string, RuleProcedure> = new Map(
  Object.entries(all)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, each]) => [name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`), each]),
);
