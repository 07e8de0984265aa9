/** Whether to shoot or to hurry, and at whom with what. */

import type { DecisionOf, Order } from '../../../client-sdk/protocol/index.ts';
import { best, sum } from '../../rules/core/lists.ts';
import { leastGap, sortedBy } from '../../rules/geometry/index.ts';
import {
  abilitiesOf,
  aimOf,
  canShootAt,
  chanceOf,
  compatible,
  expectPassengerLosses,
  expectVolley,
  type Firing,
  firingRange,
  forbidsCharge,
  gunsOf,
  handlingOf,
  hasMoved,
  inFiringOrder,
  isGunslinger,
  isThrown,
  markerOf,
  onlyMarks,
  type Sightlines,
  sightlinesOf,
  spoilsOthers,
  usableGuns,
  type Volley,
} from '../../rules/reading.ts';
import { type Ideas, isLegal } from '../bot.ts';
import { bestCharge } from './assault.ts';
import { passengerWorth, worthOfBurning } from './cargo.ts';
import { firepowerOf, gunOf, NO_COVER } from './firepower.ts';
import { bestRoute, facingsFor, LEAST_GAIN, scout } from './movement.ts';
import { Outlook } from './outlook.ts';
import { type Squad, type Survey, yetToAct } from './survey.ts';
import { shotsFromInside } from './transports.ts';

const MOST_TARGETS = 3;
const USUAL_RUN = 3.5;
/** The danger, in points, that is worth a vehicle's smoke. */
const SMOKE = 8;

interface Option {
  order: Order;
  worth: number;
}

/** What a shot may cost its own firer. */
function riskOf(survey: Survey, squad: Squad, { model, weapon }: Firing): number {
  if (!handlingOf(survey.game, weapon).backfire) return 0;
  const { save, points, w } = survey.game.profile(model);
  const stake = squad.models.length === 1 ? survey.toll(squad, 1) : points / w;
  return (stake * (1 - chanceOf(save ?? NO_COVER))) / 6;
}

/** Each model's best weapon, with markers and short ranges first, before casualties spoil them. */
function chooseWeapons(survey: Survey, squad: Squad, target: Squad, sight: Sightlines, charging: boolean): Firing[] {
  const { game } = survey;
  const volley: Volley = { kind: 'shooting', unit: squad.unit, target: target.unit };
  let thrown = false;
  const firings = squad.models.flatMap((model): Firing[] => {
    const options = usableGuns(game, volley, model, sight)
      .filter((weapon) => !(thrown && isThrown(game, weapon)) && !(charging && forbidsCharge(game, { model, weapon })))
      .map((weapon) => ({ model, weapon }));
    const worthOf = (firing: Firing): number => {
      const wounds = gunOf(game, model, firing.weapon.id, target).wounds(
        firing.weapon.range === 0 ? 0 : firingRange(game, firing, sight),
        NO_COVER,
        hasMoved(game, model) ? 'moving' : 'steady',
        firing.snap ? true : undefined,
      );
      return survey.toll(target, wounds) + worthOfBurning(game, firing.weapon, target) - riskOf(survey, squad, firing);
    };
    if (abilitiesOf(game, model).guns > 1) {
      // A weapon that fires only once is kept for a target that it can hurt.
      const useful = options.filter((firing) => !handlingOf(game, firing.weapon).oneUse || worthOf(firing) > 0);
      const ordered = sortedBy(useful, (firing) => -worthOf(firing));
      const together = ordered.filter((firing) => !spoilsOthers(game, firing));
      if (together.length === ordered.length) return compatible(game, ordered);
      const plans = [[...ordered.filter((firing) => !together.includes(firing)), ...together], together].map((plan) =>
        compatible(game, plan),
      );
      return best(plans, (plan) => sum(plan, worthOf)) ?? [];
    }
    const firing = best(options, worthOf);
    const isWise = (each: Firing): boolean => !handlingOf(game, each.weapon).backfire || worthOf(each) > 0;
    if (!firing || !isWise(firing)) return [];
    const pistols = isGunslinger(game, model)
      ? options.filter((each) => each.weapon.type === 'pistol' && isWise(each))
      : [];
    const pair = compatible(
      game,
      sortedBy(pistols, (each) => -worthOf(each)),
    );
    if (pair.length > 1 && sum(pair, worthOf) > worthOf(firing)) return pair;
    thrown ||= isThrown(game, firing.weapon);
    return [firing];
  });
  return inFiringOrder(game, firings);
}

export function volleyAt(
  survey: Survey,
  squad: Squad,
  target: Squad,
  charging: boolean,
): (Option & { wounds: number }) | undefined {
  const { game } = survey;
  const volley: Volley = { kind: 'shooting', unit: squad.unit, target: target.unit };
  const sight = sightlinesOf(game, volley);
  const firings = chooseWeapons(survey, squad, target, sight, charging).map((firing) =>
    markerOf(game, firing.weapon) ? { ...firing, aim: aimOf(game, firing, sight) } : firing,
  );
  const marks = sum(firings, ({ model, weapon }) =>
    onlyMarks(game, weapon) ? gunOf(game, model, weapon.id, target).wounds(0, NO_COVER, 'steady') : 0,
  );
  const wounds = expectVolley(game, volley, firings, sight).wounds + marks;
  const inside = target.cargo && expectPassengerLosses(game, volley, firings, sight) * passengerWorth(game, target);
  const worth = survey.toll(target, wounds) + inside - sum(firings, (firing) => riskOf(survey, squad, firing));
  const fire = firings.map(({ model, weapon }) => ({ model: model.id, weapon: weapon.id }));
  return worth > 0
    ? { order: { type: 'shoot', unit: squad.unit.id, target: target.unit.id, fire }, worth, wounds }
    : undefined;
}

function likelyTargets(survey: Survey, squad: Squad): Squad[] {
  const { game } = survey;
  const promises = survey.enemies.map((enemy) => {
    const wounds = firepowerOf(game, squad, enemy)(leastGap(squad.models, enemy.models), NO_COVER, 'steady');
    const guns = enemy.cargo > 0 ? squad.models.flatMap((model) => gunsOf(game, model)) : [];
    return { enemy, worth: survey.toll(enemy, wounds) + sum(guns, (gun) => worthOfBurning(game, gun, enemy)) };
  });
  const targets: Squad[] = [];
  for (const { enemy, worth } of sortedBy(promises, (promise) => -promise.worth)) {
    if (worth <= 0 || targets.length === MOST_TARGETS) break;
    if (canShootAt(game, squad.unit, enemy.unit)) targets.push(enemy);
  }
  return targets;
}

function bestVolley(survey: Survey, squad: Squad, targets: readonly Squad[], charging: boolean): Option | undefined {
  return best(
    targets.flatMap((target) => volleyAt(survey, squad, target, charging) ?? []),
    ({ worth }) => worth,
  );
}

/** A Run or Turbo-boost, if it is worth more than the volley that it gives up. */
function runOption(survey: Survey, squad: Squad, decision: DecisionOf<'shoot'>, volley: number): Option | undefined {
  const { run, boost, boostRanges, exit } = decision;
  if (abilitiesOf(survey.game, squad.typical).airborne) return undefined;
  const unit = squad.unit.id;
  const boosts = boost.includes(unit);
  if (!boosts && !run.includes(unit)) return undefined;
  const leg = { range: boosts ? (boostRanges?.[boost.indexOf(unit)] ?? 0) : USUAL_RUN, exit, opening: false };
  const outlook = new Outlook(survey, squad);
  // Only a rehearsal shows whether the squad reaches an objective or an edge.
  const hasErrand = exit !== undefined || survey.strategy.goals?.(survey, squad).length;
  const stood = !squad.models.some((model) => hasMoved(survey.game, model));
  if (!hasErrand && volley > 0 && stood && outlook.isSpoiltBy(boosts ? 'racing' : 'moving')) return undefined;
  const rough = hasErrand ? Infinity : (scout(survey, squad, leg, outlook)[0]?.gain ?? 0);
  const beatsVolley = (gain: number): boolean => gain * survey.weights.haste > volley + LEAST_GAIN;
  if (!beatsVolley(rough)) return undefined;
  // A Run that gives up nothing needs no second look.
  if (!boosts && !hasErrand && volley === 0)
    return { order: { type: 'run', unit }, worth: rough * survey.weights.haste };
  const choice = bestRoute(survey, squad, leg, outlook);
  if (!choice || !beatsVolley(choice.gain)) return undefined;
  const worth = choice.gain * survey.weights.haste;
  if (!boosts) return { order: { type: 'run', unit }, worth };
  const order = { type: 'turbo-boost', unit, ...choice.route } as const;
  const turned = facingsFor(survey, squad, leg, outlook, choice.route).map((facing) => ({ ...order, facing }));
  return { order: turned.find((each) => isLegal(survey.game, decision, each)) ?? order, worth };
}

function orderFor(survey: Survey, squad: Squad, decision: DecisionOf<'shoot'>): Order | undefined {
  const targets = likelyTargets(survey, squad);
  const volley = bestVolley(survey, squad, targets, false);
  const option = runOption(survey, squad, decision, volley?.worth ?? 0) ?? volley;
  if (!option && decision.smoke?.includes(squad.unit.id) && new Outlook(survey, squad).danger(squad.models) > SMOKE) {
    return { type: 'smoke', unit: squad.unit.id };
  }
  const charge = bestCharge(survey, squad);
  if (!charge) return option?.order;
  const pistols = bestVolley(survey, squad, survey.game.rulebook.charges.followsFire ? [charge.target] : targets, true);
  return charge.worth + (pistols?.worth ?? 0) >= (option?.worth ?? 0) ? pistols?.order : option?.order;
}

export function* volleys(survey: Survey, decision: DecisionOf<'shoot'>): Ideas {
  yield* shotsFromInside(survey, decision);
  for (const unit of decision.run.filter((id) => !decision.units.includes(id))) {
    // It has shot and may still Run, which is worth it unless it means to charge.
    const squad = survey.squad(unit);
    const option = !bestCharge(survey, squad) && runOption(survey, squad, decision, 0);
    if (option) yield option.order;
  }
  for (const squad of yetToAct(survey, decision.units, ['shot', 'ran', 'boosted'])) {
    const order = orderFor(survey, squad, decision);
    if (order) yield order;
  }
}
