/** What follows every side's deployment. */

import type { SideId, Unit } from '../../../../client-sdk/protocol/index.ts';
import { impose, is } from '../../core/conditions.ts';
import type { Game } from '../../core/game.ts';
import { squadsAboard } from '../../core/passengers.ts';
import type { Procedure } from '../../core/procedure.ts';
import { rollOff } from '../../core/rolls.ts';
import { allSides } from '../../core/sides.ts';
import { modelsOf } from '../../core/squads.ts';

/** The sides that have something to do roll off, and then take it in turns until none has. */
export function* takeTurns(
  game: Game,
  hasMore: (side: SideId) => boolean,
  act: (side: SideId) => Procedure,
): Procedure {
  const order = rollOff(game, allSides(game).filter(hasMore));
  while (order.some(hasMore)) for (const side of order) if (hasMore(side)) yield* act(side);
}

/** It falls on any passengers too. */
export function barFirstCharge(game: Game, unit: Unit): void {
  const passengers = modelsOf(game, unit).flatMap((model) => squadsAboard(game, model));
  for (const each of [unit, ...passengers]) if (!is(game, each, 'out-ahead')) impose(game, each, 'out-ahead');
}
