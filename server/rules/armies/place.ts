import { type RefusalDetail, Refused } from '../../../client-sdk/protocol/index.ts';

export type Problem = NonNullable<RefusalDetail['problems']>[number];

/** Keeps a refusal small enough to send, whatever the file holds. */
const MOST_PROBLEMS = 100;
const MOST_QUOTED = 50;

export function refusal(problems: readonly Problem[], detail: RefusalDetail = {}): Refused {
  const [first] = problems;
  const more = problems.length - 1;
  const rest = more > 0 ? ` (and ${counted(more, 'more problem')})` : '';
  const listed = problems.slice(0, MOST_PROBLEMS);
  if (problems.length > MOST_PROBLEMS) {
    listed.push({ place: 'list', message: `Only the first ${MOST_PROBLEMS} problems are shown.` });
  }
  return new Refused('invalid-army', `${first?.place}: ${first?.message}${rest}`, { ...detail, problems: listed });
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Spells out characters that could drive a terminal or reorder a line. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** What the author wrote, fit for a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return `"${printable(value.slice(0, MOST_QUOTED))}${value.length > MOST_QUOTED ? '…' : ''}"`;
  }
  if (value === null || value === undefined) return 'nothing';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a set of keys';
  return String(value);
}

/** A spot in a list, such as `units[2].size`. All the places of one list share its problems. */
export class Place {
  readonly problems: Problem[];
  readonly #path: string;

  constructor(path = '', problems: Problem[] = []) {
    this.#path = path;
    this.problems = problems;
  }

  child(key: string | number): Place {
    if (typeof key === 'number' || !/^[\w$ -]{1,50}$/.test(key)) {
      return new Place(`${this.#path}[${quote(key)}]`, this.problems);
    }
    return new Place(this.#path ? `${this.#path}.${key}` : key, this.problems);
  }

  /** Notes a problem. Reading goes on, so that the author hears of them all at once. */
  refuse(message: string): undefined {
    this.problems.push({ place: this.#path || 'list', message });
  }
}
