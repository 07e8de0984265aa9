import { type BotName, type Decision, type Order, orderSchema, type SeatId } from '../../client-sdk/protocol/index.ts';
import { type Bot, createBot } from '../bots/index.ts';
import type { Context } from './context.ts';
import type { Duty } from './duties.ts';
import type { Ledger } from './ledger.ts';
import { isUnavailable } from './refusals.ts';

/** Carries out a match's duties, and plays its bots. */
export class Steward {
  readonly #context: Context;
  readonly #ledger: Ledger;
  readonly #bots = new Map<SeatId, Bot>();

  constructor(context: Context, ledger: Ledger) {
    this.#context = context;
    this.#ledger = ledger;
  }

  async perform(duty: Duty): Promise<void> {
    if ('decision' in duty) return this.#answer(duty.seat, duty.decision);
    // Only the referee can tell whether a rewind is needed.
    if (duty.input.type === 'rewind') return this.#ledger.callReferee();
    await this.#ledger.play(duty.input);
    if (duty.input.type === 'time-out') this.#context.metrics.incident('time-out');
  }

  /** A scripted seat plays the default, and so does a bot whose own order fails. */
  async #answer(seat: SeatId, decision: Decision): Promise<void> {
    const ledger = this.#ledger;
    const give = (order: Order): Promise<unknown> => ledger.play({ type: 'order', seat, decision: decision.id, order });
    const name = ledger.record.seats[seat]?.bot;
    if (name) {
      try {
        await give(orderSchema.parse(this.#bot(seat, name).decide(ledger.view, decision)));
        return;
      } catch (err) {
        if (isUnavailable(err) || ledger.inDoubt) throw err;
        const where = { match: ledger.record.id, seq: ledger.view.seq, bot: name, kind: decision.kind };
        this.#context.logger.warn({ err, ...where }, "a bot's order failed, so it plays the default");
        this.#context.metrics.incident('bot-refused');
      }
    }
    await give(decision.default);
  }

  #bot(seat: SeatId, name: BotName): Bot {
    const { record, view } = this.#ledger;
    const bot = this.#bots.get(seat) ?? createBot(name, `${record.id}:${seat}:${view.seq}`);
    this.#bots.set(seat, bot);
    return bot;
  }
}
