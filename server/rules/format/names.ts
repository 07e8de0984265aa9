import { distance } from 'fastest-levenshtein';
import { type Place, quote } from './place.ts';

/** Letter case, spacing, accents and punctuation never tell two names apart. */
export function fold(name: string): string {
  const plain = name.normalize('NFKD').toLowerCase();
  return plain.replace(/[^\p{L}\p{N}]/gu, '') || plain.trim();
}

const FEW_ENOUGH_TO_LIST = 12;
const LONGEST_COMPARED = 60;
const MOST_SLIPS = 2;

const lettersOf = (word: string): string => [...word].sort().join('');

/** Looks things up by any of their names. The first name of each is the one that messages offer. */
export class Names<T> {
  readonly offered: readonly string[];
  readonly #noun: string;
  readonly #entries = new Map<string, { name: string; value: T }>();

  /** Where two things share a name, the earlier keeps it. */
  constructor(noun: string, entries: readonly (readonly [value: T, name: string, ...aliases: string[]])[]) {
    this.#noun = noun;
    this.offered = entries.map(([, name]) => name);
    for (const [value, name, ...aliases] of entries) {
      for (const key of [name, ...aliases].map(fold)) {
        if (!this.#entries.has(key)) this.#entries.set(key, { name, value });
      }
    }
  }

  /** The same names, for something that follows from each thing. */
  map<U>(of: (value: T) => U): Names<U> {
    const names = new Names<U>(this.#noun, []);
    for (const [key, { name, value }] of this.#entries) names.#entries.set(key, { name, value: of(value) });
    return Object.assign(names, { offered: this.offered });
  }

  find(name: string): T | undefined {
    return this.#entry(name)?.value;
  }

  /** The first name of whatever goes by this one. */
  spelling(name: string): string | undefined {
    return this.#entry(name)?.name;
  }

  #entry(name: string): { name: string; value: T } | undefined {
    const key = fold(name);
    const otherNumber = key.endsWith('s') ? key.slice(0, -1) : `${key}s`;
    return this.#entries.get(key) ?? (key.length > 3 ? this.#entries.get(otherNumber) : undefined);
  }

  lookUp(name: string, at: Place): T | undefined {
    return this.find(name) ?? at.refuse(this.unknown(name));
  }

  /** What a slip of the fingers could have made this name from: about a letter in four, or two letters swapped. */
  nearMiss(name: string): T | undefined {
    return this.#nearEntry(name)?.value;
  }

  /** Likewise, its first name. */
  nearName(name: string): string | undefined {
    return this.#nearEntry(name)?.name;
  }

  #nearEntry(name: string): { name: string; value: T } | undefined {
    const wanted = fold(name);
    const allowed = Math.min(MOST_SLIPS, Math.floor((wanted.length + 1) / 4));
    let best: { name: string; value: T; slips: number } | undefined;
    for (const [key, entry] of this.#entries) {
      if (Math.abs(key.length - wanted.length) > allowed) continue;
      const edits = distance(wanted, key);
      const slips = edits === 2 && lettersOf(key) === lettersOf(wanted) ? 1 : edits;
      if (slips <= allowed && slips < (best?.slips ?? Number.POSITIVE_INFINITY)) best = { ...entry, slips };
    }
    return best;
  }

  unknown(name: string): string {
    const problem = `${quote(name)} is no ${this.#noun}.`;
    if (this.offered.length === 0) return `${problem} There are none to choose from.`;
    const choices = this.offered.length <= FEW_ENOUGH_TO_LIST ? ` The choices are ${this.offered.join(', ')}.` : '';
    return `${problem} The nearest is "${this.#nearest(name)}".${choices}`;
  }

  #nearest(name: string): string {
    const wanted = fold(name).slice(0, LONGEST_COMPARED);
    let best = { name: '', score: Number.POSITIVE_INFINITY };
    for (const [key, entry] of this.#entries) {
      const score = distance(wanted, key) / Math.max(wanted.length, key.length);
      if (score < best.score) best = { name: entry.name, score };
    }
    return best.name;
  }
}
