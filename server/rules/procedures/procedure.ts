/** The rules that need code. A pack's entry calls on each by name. */

import type { RuleProcedure } from '../effects/definition.ts';
import type { Part } from '../effects/effects.ts';

export const procedure = (
  words: string,
  parts: Part | readonly Part[],
  rest?: Pick<RuleProcedure, 'uses' | 'questions'>,
): RuleProcedure => ({ words, parts: [parts].flat(), ...rest });

export const power = (words: string, casts: NonNullable<RuleProcedure['casts']>): RuleProcedure => ({
  words,
  parts: [],
  casts,
});
