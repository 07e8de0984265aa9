import type { Answers, Unit } from '../../../client-sdk/protocol/index.ts';
import { can } from '../core/abilities.ts';
import type { Game } from '../core/game.ts';
import { highest, sum } from '../core/lists.ts';
import { modelsOf } from '../core/squads.ts';
import { measured } from '../core/words.ts';
import { blowsOf, expectedWounds, meleeWeapons } from '../phases/assault/blows.ts';
import { refuseUnlessChargeable } from '../phases/assault/charge.ts';
import { approachOf, chargeOdds, neededRoll } from '../phases/assault/charge-range.ts';
import { overwatchFire } from '../phases/shooting/overwatch.ts';
import type { Volley } from '../phases/shooting/weapons.ts';
import { expectVolley } from './volley.ts';

/** Wounds that the unit would deal in a round if every model lived to strike. */
export function expectMelee(game: Game, unit: Unit, target: Unit, charging: boolean): number {
  const wounds = sum(modelsOf(game, unit), (model) =>
    highest(meleeWeapons(game, model, [target]), (weapon) =>
      expectedWounds(game, blowsOf(game, model, weapon, target, { charging })),
    ),
  );
  return Math.min(
    wounds,
    sum(modelsOf(game, target), (model) => model.wounds),
  );
}

export function previewCharge(game: Game, unit: Unit, target: Unit): Answers['charge'] {
  refuseUnlessChargeable(game, unit, target);
  const approach = approachOf(game, unit, target);
  const volley: Volley = { kind: 'overwatch', unit: target, target: unit };
  const overwatch = can(game, target, 'overwatch') ? overwatchFire(game, volley).safe : [];
  return {
    distance: approach.distance === undefined ? null : measured(approach.distance),
    needed: neededRoll(approach) ?? null,
    odds: chargeOdds(approach),
    intoCover: approach.intoCover,
    overwatch: expectVolley(game, volley, overwatch).wounds,
    dealt: expectMelee(game, unit, target, true),
    taken: expectMelee(game, target, unit, false),
  };
}
