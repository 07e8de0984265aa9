import type { Unit } from '../../../client-sdk/protocol/index.ts';
import { impose, is } from '../core/conditions.ts';
import type { Game } from '../core/game.ts';
import { isLocked, modelsOf } from '../core/squads.ts';
import { testLeadership } from './leadership.ts';

/** A unit that fails it Goes to Ground. */
export function testPinning(game: Game, unit: Unit): void {
  if (modelsOf(game, unit).length === 0 || isLocked(game, unit)) return;
  if (is(game, unit, 'gone-to-ground') || is(game, unit, 'falling-back')) return;
  if (!testLeadership(game, unit, 'pinning')) impose(game, unit, 'gone-to-ground');
}
