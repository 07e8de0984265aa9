/** Riding into battle: when to board, where to drive, and when to get out. */

import type { Decision, DecisionOf, OrderOf, Placement } from '../../../client-sdk/protocol/index.ts';
import { best } from '../../rules/core/lists.ts';
import { nearest, snapPoint, sortedBy } from '../../rules/geometry/index.ts';
import {
  COMBAT_SPEED,
  canShootAt,
  expectVolley,
  firstWeapons,
  joinsOthers,
  partsOf,
  sightlinesOf,
  transportOf,
  type Volley,
} from '../../rules/reading.ts';
import { type Ideas, positionsAfter } from '../bot.ts';
import { cargoOf, DELAY, gapToEnemy, STRIKING_RANGE } from './cargo.ts';
import { Outlook } from './outlook.ts';
import type { Squad, Survey } from './survey.ts';

/** Just short of combat speed, so that rounding does not take a vehicle over it. */
export const CRUISE = COMBAT_SPEED - 0.02;
/** The share of the danger on foot that counts against getting out, as a transport is no safe place either. */
const EXPOSURE = 0.4;
/** The least, in points, that passengers' shots must be worth to keep their transport from hurrying. */
const WORTH_A_SHOT = 1.5;

/** A transport that is nearly there goes slowly enough to let its passengers out. */
export function safeRange(survey: Survey, squad: Squad, range: number): number {
  const near = squad.cargo > 0 && gapToEnemy(survey, squad.models) < 2 * COMBAT_SPEED + STRIKING_RANGE;
  return near ? Math.min(range, CRUISE) : range;
}

function worthOfGettingOut(survey: Survey, decision: Decision, order: OrderOf<'disembark'>): number {
  const { game } = survey;
  const positions = positionsAfter(game, decision, order);
  if (!positions) return -Infinity;
  const models = Object.fromEntries(positions.map(({ model, x, y }) => [model, { x, y, status: 'table' } as const]));
  const units = Object.fromEntries(partsOf(game, game.unit(order.unit)).map(({ id }) => [id, { aboard: null }]));
  const imagined = survey.imagine({ models, units });
  const squad = imagined.squad(order.unit);
  const outlook = new Outlook(imagined, squad);
  const attack = outlook.attack(squad.models, 'moving');
  // Up close they get out whatever the danger, as most cannot charge until the turn after.
  const inches = gapToEnemy(survey, squad.models);
  const arrived = inches < STRIKING_RANGE / 2 ? squad.points : 0;
  return attack + arrived - EXPOSURE * outlook.danger(squad.models) - (squad.points * DELAY * inches) / 4;
}

/** Passengers get out once their transport has moved, or cannot. */
export function* exits(survey: Survey, decision: DecisionOf<'move'>): Ideas {
  const { game } = survey;
  for (const unit of game.units(decision.passengers ?? [])) {
    const vehicle = transportOf(game, unit);
    if (!vehicle || unit.joined !== null || decision.units.includes(vehicle.unit)) continue;
    const stuck = !game.unit(vehicle.unit).done.includes('moved');
    const foe = nearest(vehicle, survey.threats);
    const order = { type: 'disembark', unit: unit.id, ...(foe && { at: snapPoint(foe) }) } as const;
    if (stuck || (gapToEnemy(survey, [vehicle]) < 2 * STRIKING_RANGE && worthOfGettingOut(survey, decision, order) > 0))
      yield order;
  }
}

/** Passengers fire before their transport can hurry, if that is worth anything. */
export function* shotsFromInside(survey: Survey, { units }: DecisionOf<'shoot'>): Ideas {
  const { game, enemies } = survey;
  for (const unit of game.units(units).filter((each) => transportOf(game, each))) {
    const shots = enemies
      .filter((enemy) => canShootAt(game, unit, enemy.unit))
      .map((enemy) => {
        const volley: Volley = { kind: 'shooting', unit, target: enemy.unit };
        const { wounds } = expectVolley(game, volley, firstWeapons(game, volley, sightlinesOf(game, volley)));
        return { target: enemy.unit.id, worth: survey.toll(enemy, wounds) };
      });
    const shot = best(shots, ({ worth }) => worth);
    if (shot && shot.worth > WORTH_A_SHOT) yield { type: 'shoot', unit: unit.id, target: shot.target };
  }
}

/** A squad takes its own transport, and a character the one with the dearest passengers. */
export function* boardings({ game }: Survey, { boarding = [] }: Placement): Ideas {
  for (const { unit: id, transports } of sortedBy(boarding, ({ unit }) => +joinsOthers(game, game.unit(unit)))) {
    const unit = game.unit(id);
    const vehicles = transports.map((each) => game.model(each));
    const vehicle = joinsOthers(game, unit)
      ? best(
          vehicles.filter((each) => cargoOf(game, [each]) > 0),
          (each) => cargoOf(game, [each]),
        )
      : vehicles.find((each) => each.unit === unit.transport);
    if (vehicle) yield { type: 'embark', unit: id, transport: vehicle.id };
  }
}
