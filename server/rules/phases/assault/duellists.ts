/** Bringing the two models of a challenge together, from any distance. */

import type { Model } from '../../../../client-sdk/protocol/index.ts';
import type { Game } from '../../core/game.ts';
import { without } from '../../core/lists.ts';
import { modelsOf, modelsOnTable, squadOf } from '../../core/squads.ts';
import type { Base, Moves } from '../../geometry/index.ts';
import { CONTACT, endOf, gap, inContact, onTable, overlaps, overlapsPiece, snapPoint } from '../../geometry/index.ts';
import { towards } from '../../geometry/measure.ts';
import { cannotMoveInCombat } from '../../units/acts.ts';
import { closeInOn } from '../movement/forced-move.ts';
import { impassableTerrain } from '../movement/ground.ts';
import { moveModels } from '../movement/moving.ts';
import { DECLARING_RANGE } from './charge-range.ts';

/** Further than any route across a combat. */
const ANY_DISTANCE = 200;

function walkUp(game: Game, model: Model, other: Model): boolean {
  const unit = squadOf(game, model);
  if (cannotMoveInCombat(game, unit)) return false;
  const moves = closeInOn(game, [model], [other], Math.min(ANY_DISTANCE, 2 * gap(model, other) + DECLARING_RANGE));
  if (!inContact(endOf(model, moves), other)) return false;
  moveModels(game, unit, 'pile-in', moves);
  return true;
}

/** The moves by which the model takes a friend's place against an enemy, if both fit where they end. */
function exchange(game: Game, model: Model, friend: Model, enemy: Model): Moves | undefined {
  const place = model.r === friend.r ? friend : towards(enemy, friend, enemy.r + model.r + CONTACT / 2);
  const moves: Moves = new Map([
    [model.id, [snapPoint(place)]],
    [friend.id, [snapPoint(model)]],
  ]);
  const ends = [model, friend].map((each) => endOf(each, moves));
  const others = modelsOnTable(game).map((each) => endOf(each, moves));
  const fits = (end: Base): boolean =>
    onTable(end, game.state.table) &&
    !others.some((other) => other.id !== end.id && overlaps(end, other)) &&
    !impassableTerrain(game).some((wall) => overlapsPiece(end, wall));
  return ends.every(fits) ? moves : undefined;
}

/** Swaps the model with a friend who touches one of these enemies. */
function swapUp(game: Game, model: Model, enemies: readonly Model[]): boolean {
  const unit = squadOf(game, model);
  for (const friend of cannotMoveInCombat(game, unit) ? [] : without(modelsOf(game, unit), model)) {
    const enemy = enemies.find((each) => inContact(friend, each));
    const moves = enemy && exchange(game, model, friend, enemy);
    if (!moves) continue;
    moveModels(game, unit, 'pile-in', moves);
    return true;
  }
  return false;
}

/** Those who cannot be brought together count as touching. */
export function bringTogether(game: Game, one: Model, other: Model): void {
  const meet = (): boolean =>
    inContact(one, other) ||
    walkUp(game, one, other) ||
    walkUp(game, other, one) ||
    swapUp(game, one, [other]) ||
    swapUp(game, other, [one]);
  // If both are hemmed in behind their front ranks, the challenger comes forward first.
  if (!meet() && swapUp(game, one, modelsOf(game, squadOf(game, other)))) meet();
}
