import type { Decision } from './decisions.ts';
import type { SeatId, View } from './view.ts';

/** What a seat can answer now: its own decisions, and those of any team-mate whose deputy it is. */
export function decisionsFor(view: View, seat: SeatId | null): Decision[] {
  if (seat === null) return [];
  return view.decisions.filter((decision) => {
    const owner = view.seats[decision.seat];
    return !decision.held && ((decision.seat === seat && !owner?.out) || owner?.deputy === seat);
  });
}
