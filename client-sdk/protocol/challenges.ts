/**
 * A challenge is `pending`, then `accepted`, then `started`. Before it starts it can end instead: its player has
 * `declined` or `left`, the host has `withdrawn` it, or its table has `expired`.
 */
export type ChallengeState = 'pending' | 'accepted' | 'started' | 'declined' | 'left' | 'withdrawn' | 'expired';

/** A seat that is kept for one player, by a challenge or a rematch. */
export interface Challenge {
  match: string;
  kind: 'challenge' | 'rematch';
  /** The ids of the host, and of the player that the seat is kept for. */
  from: string;
  to: string;
  state: ChallengeState;
}
