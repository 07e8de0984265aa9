import type { SeatId, Step } from '../../../client-sdk/protocol/index.ts';
import type { StoredMatch } from '../live/stored-match.ts';
import { announceChallenges } from '../lobby/invitations.ts';
import { remindersFor, resultFor } from './alerts.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Sends pushes to a match's absent players. The database sees to it that each is sent once, whoever owns the match. */
export class Notifier {
  readonly #match: StoredMatch;
  /** By seat, since when it has had no socket, on the steady clock. */
  readonly #awaySince = new Map<SeatId, number>();
  /** By player and kind, the last occasion that this process has told of. */
  readonly #told = new Map<string, string>();
  /** The seats that were told of a move, and have not come or played since. A take-back makes no news for them. */
  readonly #called = new Set<SeatId>();
  #timer: NodeJS.Timeout | undefined;
  #dueAt = Number.POSITIVE_INFINITY;

  constructor(match: StoredMatch) {
    this.#match = match;
    const review = (): void => this.#review();
    match.audience.subscribe({
      step: (step) => this.#hear(step),
      info: () => {
        review();
        if (match.view.seq <= 1) announceChallenges(match.context, match.record);
      },
      presence: review,
      time: review,
      closed: () => clearTimeout(this.#timer),
    });
    review();
  }

  /** When it next has something to send, on the steady clock. */
  get dueAt(): number {
    return this.#dueAt;
  }

  #absentees(): SeatId[] {
    const { record, audience } = this.#match;
    const absent: SeatId[] = [];
    for (const [id, seat] of record.seats.entries()) {
      if (seat.player && !audience.isPresent(seat)) absent.push(id);
      else {
        this.#awaySince.delete(id);
        this.#called.delete(id);
      }
    }
    return absent;
  }

  #hear({ input, patch }: Step): void {
    if (input.type === 'order') this.#called.delete(input.seat);
    if (input.type === 'time-out') this.#called.clear();
    if (patch.result) this.#tellResult();
    else this.#review();
  }

  #tellResult(): void {
    const { record, view, context } = this.#match;
    for (const alert of this.#absentees().flatMap((seat) => resultFor(record, seat, view))) context.push.tell(alert);
  }

  #review(): void {
    const { record, view, context, owedMs, state } = this.#match;
    const orderDeadline = { until: state.playedAt + context.tuning.abandonMatchMs, ms: context.tuning.abandonMatchMs };
    const now = performance.now();
    clearTimeout(this.#timer);
    this.#dueAt = Number.POSITIVE_INFINITY;
    for (const seat of this.#absentees()) {
      const since = this.#awaySince.get(seat) ?? now;
      this.#awaySince.set(seat, since);
      for (const { at, ...alert } of remindersFor(record, seat, view, orderDeadline)) {
        const key = `${alert.player}:${alert.message.kind}`;
        const isMove = alert.message.kind === 'move';
        if (this.#told.get(key) === alert.occasion || (isMove && this.#called.has(seat))) continue;
        const dueAt = Math.max(context.time.toSteady(at + owedMs), since + context.tuning.awayMs);
        if (dueAt > now) this.#dueAt = Math.min(this.#dueAt, dueAt);
        else {
          this.#told.set(key, alert.occasion);
          if (isMove) this.#called.add(seat);
          context.push.tell(alert);
        }
      }
    }
    if (!Number.isFinite(this.#dueAt)) return;
    this.#timer = setTimeout(() => this.#review(), Math.min(this.#dueAt - now, LONGEST_TIMER_MS));
  }
}
