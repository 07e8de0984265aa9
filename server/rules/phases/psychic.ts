import {
  type Model,
  type OrderOf,
  type Power,
  type QuestionOf,
  Refused,
  type SeatId,
  type SideId,
  type Unit,
} from '../../../client-sdk/protocol/index.ts';
import { ownUnit } from '../core/abilities.ts';
import { wound } from '../core/casualties.ts';
import { impose } from '../core/conditions.ts';
import type { Game } from '../core/game.ts';
import { idsOf } from '../core/lists.ts';
import type { Plan, Procedure } from '../core/procedure.ts';
import { added, forModel, passes, rollEach, rollTotal } from '../core/rolls.ts';
import { carries, enemiesOf, hasRule, hostOf, isLocked, modelsIn, namedEnemy } from '../core/squads.ts';
import { obstacleTo, refuseLockedTarget, refuseObstacle, sightlinesOf } from './shooting/fire-plan.ts';
import { fireVolley } from './shooting/volley.ts';
import type { Firing, Volley } from './shooting/weapons.ts';

const PSYCHIC_TEST = { target: 4, reasons: ['any one die'] };

interface Smite {
  volley: Volley;
  firing: Firing;
}

function psykerOf(game: Game, unit: Unit): Model | undefined {
  return modelsIn(game, [unit]).find((model) => hasRule(game, model, 'psyker'));
}

export function hasPsykers(game: Game, side: SideId): boolean {
  return game.state.units.some((unit) => unit.side === side && psykerOf(game, unit));
}

export function generateWarpCharge(game: Game, side: SideId): void {
  for (const unit of game.state.units) {
    const psyker = unit.side === side && psykerOf(game, unit);
    if (!psyker) continue;
    unit.warpCharge = rollTotal(game, 'warp-charge', forModel(game, psyker), 1, (dice) => added(dice) + 1, [
      'D6 + 1',
    ]).total;
  }
}

function smiting(game: Game, unit: Unit, psyker: Model, target: Unit): Smite {
  return {
    volley: { kind: 'shooting', unit: hostOf(game, unit), target },
    firing: { model: psyker, weapon: game.weapon('smite') },
  };
}

function smiteTargets(game: Game, unit: Unit, psyker: Model): Unit[] {
  return enemiesOf(game, unit).filter((target) => {
    const { volley, firing } = smiting(game, unit, psyker, target);
    return !isLocked(game, target) && !obstacleTo(game, volley, firing, sightlinesOf(game, volley));
  });
}

/** Why he cannot try the power now, whatever its target. */
function barTo(game: Game, unit: Unit, psyker: Model, power: Power): string | undefined {
  if (unit.done.includes(power)) return 'has already tried it this turn';
  if (power === 'force') return carries(game, psyker, 'force') ? undefined : 'has no force weapon';
  return isLocked(game, unit) ? 'is locked in combat' : undefined;
}

export function psychicQuestion(game: Game, seat: SeatId): QuestionOf<'psychic'> | undefined {
  const psykers = game.state.units.flatMap((unit) => {
    const psyker = unit.seat === seat && unit.warpCharge > 0 && psykerOf(game, unit);
    if (!psyker) return [];
    const targets = barTo(game, unit, psyker, 'smite') ? [] : idsOf(smiteTargets(game, unit, psyker));
    const powers: Power[] = targets.length > 0 ? ['smite'] : [];
    if (!barTo(game, unit, psyker, 'force')) powers.push('force');
    return powers.length > 0 ? [{ unit: unit.id, dice: unit.warpCharge, powers, targets }] : [];
  });
  return psykers.length > 0 ? { kind: 'psychic', seat, psykers, default: { type: 'end' } } : undefined;
}

function aimSmite(game: Game, unit: Unit, psyker: Model, id: number | undefined): Smite {
  if (id === undefined) throw new Refused('invalid-target', 'Smite needs a target');
  const target = namedEnemy(game, unit, id);
  refuseLockedTarget(game, target);
  const smite = smiting(game, unit, psyker, target);
  refuseObstacle(game, smite.volley, smite.firing, sightlinesOf(game, smite.volley));
  return smite;
}

function* manifest(game: Game, psyker: Model, { power, dice }: OrderOf<'manifest'>, smite?: Smite): Procedure {
  const unit = game.unit(psyker.unit);
  unit.warpCharge -= dice;
  unit.done = [...unit.done, power];
  const rolled = rollEach(game, 'psychic-test', forModel(game, psyker), dice, PSYCHIC_TEST);
  const manifested = passes(rolled, PSYCHIC_TEST.target) > 0;
  const perils = passes(rolled, 6) >= 2;
  game.emit({ type: 'power', unit: unit.id, power, manifested, perils });
  if (manifested && smite) yield* fireVolley(game, smite.volley, [smite.firing]);
  else if (manifested) impose(game, unit, 'force');
  // The Wound comes last, as the power works even if it kills him.
  if (perils && psyker.status === 'table') wound(game, psyker, null);
}

export function planManifest(game: Game, { seat }: QuestionOf<'psychic'>, order: OrderOf<'manifest'>): Plan {
  const { power, dice } = order;
  const unit = ownUnit(game, seat, order.unit);
  const psyker = psykerOf(game, unit);
  const why = psyker ? barTo(game, unit, psyker, power) : 'has no psyker on the table';
  if (!psyker || why)
    throw new Refused('cannot-act', `${unit.name} cannot manifest ${power}: it ${why}`, { unit: unit.id });
  if (dice > unit.warpCharge) {
    const message = `${psyker.name} uses ${dice} dice; the Warp Charge pool holds ${unit.warpCharge}`;
    throw new Refused('invalid-option', message, { unit: unit.id, measured: dice, limit: unit.warpCharge });
  }
  const smite = power === 'smite' ? aimSmite(game, unit, psyker, order.target) : undefined;
  return {
    preview: () => ({ warnings: dice > 1 ? [`Two 6s will cost ${psyker.name} a Wound`] : [] }),
    carryOut: () => manifest(game, psyker, order, smite),
  };
}
