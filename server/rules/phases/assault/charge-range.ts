/** Who may be charged, and how far a charge goes. */
import type { Circle, Model, Unit } from '../../../../client-sdk/protocol/index.ts';
import { is } from '../../core/conditions.ts';
import type { Game } from '../../core/game.ts';
import { sum } from '../../core/lists.ts';
import { added, chanceOf, chanceOfAtMost, forUnit, rollTotal } from '../../core/rolls.ts';
import { modelsOf, squads } from '../../core/squads.ts';
import {
  chargeDistance,
  closeIn,
  enclose,
  gap,
  leastBy,
  leastGap,
  look,
  nearest,
  within,
} from '../../geometry/index.ts';
import { landingFault, surroundings, withWalls } from '../movement/ground.ts';
import { movesThroughCover } from '../movement/movement.ts';
import { isFleet, spurOf } from '../movement/running.ts';

export const DECLARING_RANGE = 12;
const COVER_PENALTY = 2;
const FACES = [1, 2, 3, 4, 5, 6];

/** A unit's models, and the circle that holds them. */
interface Footprint {
  unit: Unit;
  models: readonly Model[];
  bounds: Circle;
}

export function footprints(game: Game): Footprint[] {
  return squads(game).map((unit) => {
    const models = modelsOf(game, unit);
    return { unit, models, bounds: enclose(models) };
  });
}

/** `among` spares working out the footprints again for each unit. */
export function chargeTargets(game: Game, unit: Unit, among: readonly Footprint[] = footprints(game)): Unit[] {
  const own = among.find((each) => each.unit === unit);
  const isNear = ({ bounds, models }: Footprint): boolean =>
    !!own && within(gap(own.bounds, bounds), DECLARING_RANGE) && within(leastGap(own.models, models), DECLARING_RANGE);
  return among
    .filter((other) => other.unit.side !== unit.side && isNear(other) && !is(game, other.unit, 'held-fast'))
    .map((target) => target.unit);
}

export interface Approach {
  /** The shortest legal path, if the best roll could cover it. */
  distance: number | undefined;
  intoCover: boolean;
  /** What is added to the 2D6. */
  modifier: number;
  reasons: readonly string[];
  fleet: boolean;
}

/** Only scenery counts, for the defender nearest the chargers. */
function isInCover(game: Game, chargers: readonly Model[], defenders: readonly Model[]): boolean {
  const defender = leastBy(defenders, (model) => leastGap([model], chargers));
  const charger = defender && nearest(defender, chargers);
  return (
    charger !== undefined && defender !== undefined && look(charger, defender, [], game.state.terrain).cover !== null
  );
}

/** In easy going a charge crosses impassable terrain, unless that would leave a charger in it. */
function shortestCharge(
  game: Game,
  chargers: readonly Model[],
  defenders: readonly Model[],
  limit: number,
): number | undefined {
  const around = surroundings(game, chargers, limit, 'anyone');
  const direct = chargeDistance(chargers, defenders, around, limit);
  if (!direct || game.state.going !== 'easy') return direct;
  const stuck = landingFault(game, chargers, closeIn(chargers, defenders, direct, around));
  return stuck ? chargeDistance(chargers, defenders, withWalls(game, around), limit) : direct;
}

export function approachOf(game: Game, unit: Unit, target: Unit): Approach {
  const [chargers, defenders] = [modelsOf(game, unit), modelsOf(game, target)];
  const { going } = game.state;
  const intoCover = isInCover(game, chargers, defenders);
  const slowed = (going === 'hard' || (intoCover && going === 'normal')) && !movesThroughCover(game, chargers);
  const spur = spurOf(game, chargers);
  const modifier = spur.inches - (slowed ? COVER_PENALTY : 0);
  return {
    distance: shortestCharge(game, chargers, defenders, 12 + modifier),
    intoCover,
    modifier,
    reasons: slowed ? [...spur.reasons, intoCover ? '-2 for cover' : '-2 for hard going'] : spur.reasons,
    fleet: isFleet(game, chargers),
  };
}

/** The 2D6 roll that covers the distance. */
export function neededRoll({ distance, modifier }: Approach): number | undefined {
  return distance === undefined ? undefined : Math.max(2, Math.ceil(distance - modifier - 1e-9));
}

/** The chance of reaching `needed` with the dice that are not kept. */
function chanceKeeping(kept: readonly number[], needed: number): number {
  return kept.length === 0 ? 1 - chanceOfAtMost(needed - 1) : chanceOf(needed - added(kept));
}

/** After a failed roll, Fleet keeps the higher die if that is the better chance. */
function keptDice(dice: readonly number[], needed: number): number[] {
  const higher = [Math.max(...dice)];
  return chanceKeeping(higher, needed) > chanceKeeping([], needed) ? higher : [];
}

export function rollChargeRange(game: Game, unit: Unit, approach: Approach): number {
  const roll = (kept: readonly number[], reasons: readonly string[]): ReturnType<typeof rollTotal> => {
    const totalOf = (dice: readonly number[]): number => Math.max(0, added(dice) + added(kept) + approach.modifier);
    return rollTotal(game, 'charge', forUnit(unit), 2 - kept.length, totalOf, [...reasons, ...approach.reasons]);
  };
  const { dice, total } = roll([], []);
  const needed = neededRoll(approach) ?? 0;
  if (!approach.fleet || added(dice) >= needed) return total;
  const kept = keptDice(dice, needed);
  return roll(kept, ['re-roll: fleet', ...kept.map((die) => `keeping the ${die}`)]).total;
}

export function chargeOdds(approach: Approach): number {
  const needed = neededRoll(approach);
  if (needed === undefined) return 0;
  if (!approach.fleet) return chanceKeeping([], needed);
  const after = (dice: readonly number[]): number =>
    added(dice) >= needed ? 1 : chanceKeeping(keptDice(dice, needed), needed);
  return sum(FACES, (first) => sum(FACES, (second) => after([first, second]))) / 36;
}
