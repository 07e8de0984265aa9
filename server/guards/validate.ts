import type { z } from 'zod';
import { Refused } from '../../client-sdk/protocol/index.ts';

const MOST_PROBLEMS = 10;
const LONGEST_TEXT = 300;
const DEEPEST = 32;

interface Fault {
  path: PropertyKey[];
  message: string;
}

/** Where no branch of a union fits, the one that got furthest is the one that was meant. */
function faultsOf(issues: readonly z.core.$ZodIssue[], within: PropertyKey[]): Fault[] {
  return issues.slice(0, MOST_PROBLEMS).flatMap((issue) => {
    const path = [...within, ...issue.path];
    const meant = issue.code === 'invalid_union' && issue.errors.find((branch) => branch.some((at) => at.path.length));
    return meant ? faultsOf(meant, path) : [{ path, message: issue.message }];
  });
}

function placeOf(path: readonly PropertyKey[]): string {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`));
  return parts.join('').replace(/^\./, '').slice(0, LONGEST_TEXT);
}

/** Throws `malformed`, with each fault's place. */
export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const problems = faultsOf(parsed.error.issues, [])
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => ({ place: placeOf(path), message: message.slice(0, LONGEST_TEXT) }));
  const lines = problems.map(({ place, message }) => (place ? `${place}: ${message}` : message));
  throw new Refused('malformed', lines.slice(0, 3).join('; '), { problems });
}

function nestsDeeper(value: unknown, than: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (than === 0) return true;
  for (const key in value) if (nestsDeeper((value as Record<string, unknown>)[key], than - 1)) return true;
  return false;
}

/** Throws `malformed`. Nesting is bounded because army lists pass through the schemas unread. */
export function parseJson(text: unknown): unknown {
  if (typeof text !== 'string') throw new Refused('malformed', 'The request must be JSON text');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refused('malformed', `The request is not JSON: ${(error as Error).message}`);
  }
  if (nestsDeeper(value, DEEPEST)) {
    throw new Refused('malformed', `The request is nested more than ${DEEPEST} deep`, { limit: DEEPEST });
  }
  return value;
}
