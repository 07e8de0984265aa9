import { type Player, Refused, type SeatId } from '../../../client-sdk/protocol/index.ts';
import type { MatchRecord } from '../../store/index.ts';
import { seatOf } from '../lobby/lobby.ts';

export function requireSeat(record: MatchRecord, player: Player): SeatId {
  const seat = seatOf(record.seats, player);
  if (seat === null) throw new Refused('not-seated', 'You have no seat in this match.');
  return seat;
}

export function requireLobby({ status }: MatchRecord): void {
  if (status === 'live') throw new Refused('already-started', 'The match has already started.');
  if (status === 'finished') throw new Refused('match-over', 'The match is over.');
}

/** The player's seat in a match that is under way. */
export function requirePlaying(record: MatchRecord, player: Player): SeatId {
  const seat = requireSeat(record, player);
  if (record.status === 'open') throw new Refused('not-started', 'The match has not started.');
  if (record.status === 'finished') throw new Refused('match-over', 'The match is over.');
  return seat;
}
