import type { Point } from '../../../client-sdk/protocol/index.ts';
import type { Reroll } from '../core/dice-test.ts';
import { rollTest } from '../core/dice-test.ts';
import type { Game } from '../core/game.ts';
import { added, type Roller, rollBearing, rollTotal } from '../core/rolls.ts';
import { project } from '../geometry/index.ts';

/** Two faces of the scatter die are a Hit. */
export const ON_TARGET = { target: 5, reasons: ['a Hit on 5 or 6'] };

/** Where something aimed at a point lands. A firer's Ballistic Skill shortens the drift. */
export function scatterFrom(game: Game, by: Roller, aim: Point, bs = 0, again?: Reroll, count = 2): Point {
  if (count === 0 || rollTest(game, 'scatter', by, { ...ON_TARGET, again })) return aim;
  const heading = rollBearing(game, by);
  const reasons = bs > 0 ? [`less BS${bs}`] : [];
  const drift = rollTotal(game, 'scatter-distance', by, count, (dice) => Math.max(0, added(dice) - bs), reasons);
  return project(aim, heading, drift.total);
}
