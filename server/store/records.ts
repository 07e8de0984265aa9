import type {
  Army,
  BotName,
  ChatLine,
  GameOptions,
  MatchSummary,
  MissionId,
  Player,
  Result,
  SeatId,
  SeatSummary,
  TimeControl,
} from '../../client-sdk/protocol/index.ts';

/** These are stored as JSON, so a field may be added, as optional, but never renamed or removed. */

export interface Occupant {
  player: Player | null;
  bot: BotName | null;
  ready: boolean;
  /** Its share of the dice. A seat kept for a player in a rematch has none until the player comes. */
  entropy: string | null;
}

export interface Post {
  side: number;
  /** The army that the host gave the seat, and the one that its occupant brought instead. */
  issued?: Army | undefined;
  brought?: Army | undefined;
  units?: readonly number[] | undefined;
}

export type LobbySeat = Post & Occupant;

export interface Lobby<Seat = LobbySeat> {
  options: GameOptions;
  pace: 'human' | 'full';
  seats: readonly Seat[];
  /** By seat, presets filled in, and their fingerprint. */
  armies: readonly Army[];
  lists: string;
}

export interface Progress {
  turn: number;
  waitingFor: readonly SeatId[];
  result: Result | null;
  finalHash: string | null;
  finishedAt: string | null;
}

export type Status = MatchSummary['status'];

/** What a listing needs. */
export interface ListedMatch {
  id: string;
  mission: MissionId;
  status: Status;
  private: boolean;
  host: Player;
  clock: TimeControl;
  seats: readonly SeatSummary[];
  progress: Progress;
  createdAt: Date;
}

export interface MatchRecord extends ListedMatch {
  lobby: Lobby;
  keys: { seat: string; watch: string } | null;
  secret: string;
  rematch: string | null;
  /** The newest rules version that has written to it. */
  rules: number;
  /** When its lobby last changed. */
  changedAt: Date;
}

/** The right to write to a match. Each claim of the match raises its epoch, which voids the grants before it. */
export interface Grant {
  id: string;
  epoch: number;
}

export interface StoredLine extends ChatLine {
  /** For team chat, the ids of the players who were on the team. */
  audience: readonly string[] | null;
}
