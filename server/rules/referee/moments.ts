/** The moments of a turn at which a rule may act unasked. */

import type { SideId } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../core/game.ts';
import { isPresent } from '../core/passengers.ts';
import type { Procedure } from '../core/procedure.ts';
import { partsOf } from '../core/squads.ts';
import { listens, run } from '../effects/asking.ts';
import { anyoneHears } from '../effects/resolver.ts';
import { closeRanks } from '../units/casualties.ts';
import { afterAction } from '../units/ending.ts';

type Moment = 'startOfTurn' | 'startOfShooting' | 'startOfPhase' | 'endOfPhase' | 'endOfTurn';

/** Before anything is set up. A unit that splits has had its say for both halves. */
export function* musterUnits(game: Game): Procedure {
  for (const unit of game.state.units) yield* run('muster', { game, unit });
}

/** Gives every unit on the table or in a transport there its say, or only those of one side. */
export function* reach(game: Game, moment: Moment, side?: SideId): Procedure {
  if (!anyoneHears(game, moment)) return;
  for (const unit of game.state.units) {
    if (unit.joined !== null || (side !== undefined && unit.side !== side) || !isPresent(game, unit)) continue;
    if (!listens(game, partsOf(game, unit), moment)) continue;
    yield* run(moment, { game, unit });
    closeRanks(game);
    yield* afterAction(game);
  }
}
