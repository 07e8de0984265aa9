import type { MatchResult } from './players.ts';
import type { Result, Seat } from './view.ts';

/** What a result means for one seat; null if the match was abandoned. To concede or forfeit is to lose, even if the team wins. */
export function outcomeFor(
  { reason, winners, drawn }: Result,
  { side, out }: Pick<Seat, 'side'> & Partial<Pick<Seat, 'out'>>,
): MatchResult['outcome'] | null {
  if (reason === 'abandoned') return null;
  if (out) return 'loss';
  return winners.includes(side) ? 'win' : drawn.includes(side) ? 'draw' : 'loss';
}
