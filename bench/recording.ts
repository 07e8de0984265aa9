import { createHash } from 'node:crypto';
import { type BotName, committedDice, type GameSetup, type Input, type Order } from '../client-sdk/protocol/index.ts';
import { createBot } from '../server/bots/index.ts';
import { muster, Referee } from '../server/rules/index.ts';
import { lineUp } from '../server/simulation/index.ts';
import { range } from './numbers.ts';

export interface RecordedOrder {
  input: Extract<Input, { type: 'order' }>;
  /** The decision that it answered, and how. */
  kind: string;
}

/** A whole game between bots. Its orders are legal again wherever the dice are the same. */
export interface Recording {
  setup: GameSetup;
  secret: string;
  entropy: readonly string[];
  orders: readonly RecordedOrder[];
}

const hexOf = (text: string): string => createHash('sha256').update(text).digest('hex');

function kindOf(decision: string, order: Order): string {
  if (order.type === 'choose') return 'choose';
  const name = decision === order.type ? decision : `${decision}: ${order.type}`;
  return 'paths' in order ? `${name} (exact)` : name;
}

function started({ setup, secret, entropy }: Omit<Recording, 'orders'>): Referee {
  const referee = new Referee(muster(setup), committedDice(secret, entropy));
  referee.submit({ type: 'start' });
  return referee;
}

export function record(setup: GameSetup, bot: BotName, seed: string): Recording {
  const game = { setup, secret: hexOf(seed), entropy: setup.seats.map((_, seat) => hexOf(`${seed} ${seat}`)) };
  const referee = started(game);
  const orders: RecordedOrder[] = [];
  for (let { view } = referee; !view.result; view = referee.view) {
    const decision = view.decisions.find(({ held }) => !held)!;
    const { id, seat, kind } = decision;
    const order = view.seats[seat]?.scripted
      ? decision.default
      : createBot(bot, `${seed} ${seat}`).decide(view, decision);
    const input = { type: 'order', seat, decision: id, order } as const;
    referee.submit(input);
    // The server parses each order, so it shares no object with the view.
    orders.push({ input: JSON.parse(JSON.stringify(input)), kind: kindOf(kind, order) });
  }
  return { ...game, orders };
}

/** Tacticians playing the boxed armies. */
export function recordFirefights(count: number): Recording[] {
  const { setup } = lineUp({ mission: 'firefight', bots: ['tactician'] });
  return range(count).map((game) => record(setup, 'tactician', `firefight ${game}`));
}

/** The milliseconds that a fresh referee takes over each order. */
export function timeOrders(recording: Recording): number[] {
  const referee = started(recording);
  const times = recording.orders.map(({ input }) => {
    const began = performance.now();
    referee.submit(input);
    return performance.now() - began;
  });
  if (!referee.view.result) throw new Error('A recorded game did not reach its end');
  return times;
}
