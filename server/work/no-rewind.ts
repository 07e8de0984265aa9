import type { Referee } from '../rules/index.ts';

/** For steps that these very rules have made or checked. To go on from a rewind that nobody stored would leave a gap. */
export function requireNoRewind({ referee, rewind }: ReturnType<typeof Referee.resume>): Referee {
  if (rewind) throw new Error('The referee did not reproduce its own steps');
  return referee;
}
