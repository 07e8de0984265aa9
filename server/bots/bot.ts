import { type Decision, type Order, type Preview, Refused, type View } from '../../client-sdk/protocol/index.ts';
import { type Game, judge } from '../rules/reading.ts';

/** A player that sees what a client sees. It remembers nothing, so the same view gets the same answer after a restart. */
export interface Bot {
  decide(view: View, decision: Decision): Order;
}

/** Orders to try, best first. They are worked out lazily, and need not be legal. */
export type Ideas = Iterable<Order>;

function planIfLegal(game: Game, decision: Decision, order: Order): ReturnType<typeof judge> | undefined {
  try {
    return judge(game, decision, order);
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

export const isLegal = (game: Game, decision: Decision, order: Order): boolean =>
  planIfLegal(game, decision, order) !== undefined;

/** Where the order would put its models. Undefined if it is not legal. */
export function positionsAfter(game: Game, decision: Decision, order: Order): Preview['positions'] {
  const plan = planIfLegal(game, decision, order);
  return plan && (plan.preview?.().positions ?? []);
}

export function firstLegal(game: Game, decision: Decision, ideas: Ideas): Order {
  for (const order of ideas) if (isLegal(game, decision, order)) return order;
  return decision.default;
}
