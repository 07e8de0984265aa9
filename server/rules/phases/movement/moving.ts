/** A move, with the risks of the ground that it crosses. */

import type { MoveKind, Unit } from '../../../../client-sdk/protocol/index.ts';
import { impose } from '../../core/conditions.ts';
import { rollTest } from '../../core/dice-test.ts';
import type { Game } from '../../core/game.ts';
import { forUnit } from '../../core/rolls.ts';
import { modelsOf, vehicleOf } from '../../core/squads.ts';
import type { Moves } from '../../geometry/index.ts';
import { atRisk, isEndangered, testDangerousTerrain } from './dangerous-terrain.ts';
import { leaveImmobilised } from './held-back.ts';
import { followPaths } from './moves.ts';

const RECKLESS: readonly MoveKind[] = [
  'move',
  'run',
  'turbo-boost',
  'charge',
  'fall-back',
  'thrust',
  'tank-shock',
  'levitate',
];

/** In hard going, models that terrain endangers test as one before they set off. Returns whether the unit is free to. */
export function passesTestToMove(game: Game, unit: Unit, over = false): boolean {
  if (game.state.going !== 'hard') return true;
  if (!over && !modelsOf(game, unit).some((model) => isEndangered(game, model))) return true;
  if (rollTest(game, 'entangle', forUnit(unit), { target: 2, reasons: [] })) return true;
  impose(game, unit, 'entangled');
  return false;
}

export function moveModels(game: Game, unit: Unit, how: MoveKind, moves: Moves, facing?: number, over = false): void {
  const testing = game.state.going === 'normal' && RECKLESS.includes(how) ? atRisk(game, moves, over) : [];
  followPaths(game, unit, how, moves, facing);
  for (const model of testing) testDangerousTerrain(game, model);
  if (unit.models.length > 1 && vehicleOf(game, unit)) leaveImmobilised(game, unit);
}
