export interface Run {
  /** Shortens every measurement. Sizes stay the same. */
  quick: boolean;
  /** The share of the specified matches and spectators to use, for a busy machine. */
  scale: number;
  /** The folder for CPU profiles, if they are wanted. */
  profile?: string;
}

export interface Figure {
  /** Its name in the JSON. */
  key: string;
  label: string;
  value: number;
  unit: string;
  target?: { most: number } | { least: number };
}

export interface Findings {
  figures: Figure[];
  /** Breakdowns, by their names in the JSON. */
  tables?: Record<string, Record<string, Record<string, number>>>;
}

export type Row = (run: Run) => Promise<Findings>;

export function isMissed({ value, target }: Figure): boolean {
  if (!target) return false;
  return !('most' in target ? value <= target.most : value >= target.least);
}

export function scaled(count: number, { scale }: Run): number {
  return Math.max(1, Math.round(count * scale));
}
