import { at } from '../rules/core/lists.ts';

/** The normal deviate for 95% confidence. */
const Z = 1.96;

/** Wilson's interval for a share, which stays honest for few games and for shares near 0 or 1. */
export function confidenceInterval(successes: number, trials: number): [low: number, high: number] {
  const middle = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const margin = (Z / (trials + Z ** 2)) * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  return [Math.max(0, middle - margin), Math.min(1, middle + margin)];
}

/** The least value that this share of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return at(sorted, Math.max(0, Math.ceil(share * sorted.length) - 1));
}
