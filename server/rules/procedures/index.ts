import type { RuleProcedure } from '../effects/definition.ts';
import * as all from './all.ts';

/** By the names that packs call them: `hitAndRun` is `hit-and-run`. */
export const PROCEDURES: ReadonlyMap<string, RuleProcedure> = new Map(
  Object.entries(all).map(([name, each]) => [name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`), each]),
);
