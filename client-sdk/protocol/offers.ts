/** What players agree among themselves, outside their decisions. */
import type { Adjustment, AdjustmentOf } from './adjustments.ts';
import type { Position } from './orders.ts';
import type { ModelId, SeatId, SideId, View } from './view.ts';

/** Undoes the seat's last order. `seq` is the step that its player had seen when asking. */
export interface TakeBack {
  kind: 'take-back';
  seq: number;
}

/** A ruling by agreement. */
export interface Ruling {
  kind: 'adjustment';
  adjustment: Adjustment;
  reason: string;
}

export type Proposal = TakeBack | Ruling;

/** The characteristics that an adjustment can change. */
export const ADJUSTABLE = [
  'ws',
  'bs',
  's',
  't',
  'w',
  'i',
  'a',
  'ld',
  'save',
  'invulnerable',
  'front',
  'side',
  'rear',
] as const;
export type Adjustable = (typeof ADJUSTABLE)[number];

/** The Assault phase is one phase, with its charges and combats. A turn is a player's. `next-turn` is until the bearer's side starts its next. */
export const DURATIONS = ['phase', 'turn', 'next-turn', 'game'] as const;

/** A rule, effects or a change of characteristic that is in force by agreement. */
export interface Lasting {
  readonly adjustment: AdjustmentOf<'rule' | 'characteristic' | 'effects'>;
  /** For effects: the id of the rule that holds them. */
  readonly rule?: string;
  readonly models: readonly ModelId[];
  /** In words, with its reason. */
  readonly text: string;
}

/** A proposal that waits for answers. It lapses as soon as play moves on. */
export interface Offer {
  /** The step that made it. */
  readonly id: number;
  readonly seat: SeatId;
  readonly proposal: Proposal;
  /** The sides that have yet to accept. Any one player answers for a side. */
  readonly waitingFor: readonly SideId[];
  /** For an adjustment: what it would do, in words, and where it would put any models. */
  readonly text?: string;
  readonly positions?: readonly Position[];
}

/** The last order, while it can be taken back. */
export interface Undoable {
  readonly seat: SeatId;
  /** False if it ended a phase, so that the other sides must agree. */
  readonly atOnce: boolean;
  /** When the decision that it answered would have timed out. That decision returns with no more time. */
  readonly deadline: number | null;
}

/** Whether the pending offer waits for this seat's side. */
export function mayAnswerOffer({ offer, seats }: Pick<View, 'offer' | 'seats'>, seat: SeatId | null): boolean {
  const own = seat === null ? undefined : seats[seat];
  return !!own && !own.out && !!offer?.waitingFor.includes(own.side);
}
