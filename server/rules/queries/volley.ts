/** What a volley would do on average. */
import type { Answers, Circle, Model, Point, Shot, Unit, WeaponOdds } from '../../../client-sdk/protocol/index.ts';
import { woundOrder } from '../attacks/allocation.ts';
import type { Attack } from '../attacks/attack.ts';
import { toWound } from '../attacks/charts.ts';
import { chanceWith, type Harm, harmOfHit, Toll } from '../attacks/odds.ts';
import { bestSave, coverAgainst, coverSave } from '../attacks/saves.ts';
import { ON_TARGET } from '../attacks/scatter.ts';
import type { Sightlines } from '../attacks/sight.ts';
import { toughnessAgainst } from '../attacks/wounds.ts';
import type { Game } from '../core/game.ts';
import { at, idsOf, sum, times } from '../core/lists.ts';
import { chanceOf, chanceOfAtMost, type TargetNumber } from '../core/rolls.ts';
import { isVehicle, modelsOf } from '../core/squads.ts';
import {
  BLAST_RADIUS,
  leastGap,
  onTable,
  project,
  templateCircles,
  underBlast,
  underTemplate,
} from '../geometry/index.ts';
import { aimOf } from '../phases/shooting/aiming.ts';
import { planFire, refuseLockedTarget, sightlinesOf, usableGuns } from '../phases/shooting/fire-plan.ts';
import { volleyWarnings } from '../phases/shooting/shooting.ts';
import { attackOf, mustPeer, NIGHT_SIGHT, weaponGroups } from '../phases/shooting/volley.ts';
import {
  type Firing,
  hitReroll,
  isBlast,
  isTemplate,
  scatterReroll,
  shotsAt,
  toHit,
  type Volley,
} from '../phases/shooting/weapons.ts';

const HEADINGS = Array.from({ length: 24 }, (_, index) => index * 15 + 7);

/** The chance of each number of hits, over every scatter distance and a fan of directions. */
function blastHits(game: Game, firing: Firing, aim: Point, targets: readonly Model[]): number[] {
  const chances = times(targets.length + 1, 0);
  const land = (centre: Point, chance: number): void => {
    const lands = onTable({ ...centre, r: 0 }, game.state.table);
    const hits = lands ? sum(targets, (target) => (underBlast(centre, target) ? 1 : 0)) : 0;
    chances[hits] = at(chances, hits) + chance;
  };
  const drifts = 1 - chanceWith(ON_TARGET.target, scatterReroll(game, firing));
  land(aim, 1 - drifts);
  for (let total = 2; total <= 12; total++) {
    const chance = (drifts * (chanceOfAtMost(total) - chanceOfAtMost(total - 1))) / HEADINGS.length;
    const drift = Math.max(0, total - game.profile(firing.model).bs);
    for (const heading of HEADINGS) land(project(aim, heading, drift), chance);
  }
  return chances;
}

const exactly = (hits: number): number[] => [...times(hits, 0), 1];

function markerHits(game: Game, volley: Volley, firing: Firing, sight: Sightlines): number[] {
  const { model, weapon, aim } = firing;
  if (volley.kind === 'overwatch') return [0, 1 / 3, 1 / 3, 1 / 3];
  if (!aim) return exactly(0);
  const chances = isBlast(weapon)
    ? blastHits(game, firing, aim, sight.targets)
    : exactly(sight.targets.filter((target) => underTemplate(model, aim, target)).length);
  const fires = weapon.rules.includes('gets-hot') ? 5 / 6 : 1;
  return chances.map((chance, hits) => chance * fires + (hits === 0 ? 1 - fires : 0));
}

const usesMarker = ({ weapon }: Firing): boolean => isBlast(weapon) || isTemplate(weapon);

/** For each shot, the chance of each number of hits. */
function shotsOf(game: Game, volley: Volley, firing: Firing, sight: Sightlines): number[][] {
  if (usesMarker(firing)) return times(firing.weapon.shots, markerHits(game, volley, firing, sight));
  const shots = shotsAt(firing.weapon, sight.rangeFor(firing.model));
  const { target } = toHit(game, volley, firing);
  const reroll = hitReroll(game, firing);
  const hit = reroll?.most
    ? chanceOf(target) * (1 + (1 - chanceOf(target) ** shots) / shots)
    : chanceWith(target, reroll);
  return times(shots, [1 - hit, hit]);
}

function addGroup(
  game: Game,
  volley: Volley,
  group: readonly Firing[],
  sight: Sightlines,
  toll: Toll,
  first: Model,
): WeaponOdds {
  const attack: Attack = attackOf(game, volley, group);
  const covers = new Map<Model, TargetNumber | undefined>();
  const coverOf = (model: Model): TargetNumber | undefined => {
    if (!covers.has(model)) covers.set(model, coverAgainst(game, model, attack));
    return covers.get(model);
  };
  const before = toll.wounds;
  const harms = new Map<Model, Harm>();
  let shots = 0;
  for (const firing of group) {
    // Only against armour does it matter which firer scores the hit.
    if (isVehicle(game, first)) harms.clear();
    const harmTo = (model: Model): Harm => {
      const harm = harms.get(model) ?? harmOfHit(game, attack, firing.model, model, coverOf(model));
      harms.set(model, harm);
      return harm;
    };
    for (const hits of shotsOf(game, volley, firing, sight)) {
      toll.add(hits, harmTo);
      shots++;
    }
  }
  const firing = at(group, 0);
  return {
    weapon: attack.weapon.id,
    models: idsOf(attack.wielders),
    shots,
    toHit: usesMarker(firing) ? null : toHit(game, volley, firing).target,
    toWound: isVehicle(game, first) ? null : (toWound(attack.weapon, toughnessAgainst(game, attack))?.target ?? null),
    save: bestSave(game, first, attack.weapon.ap, coverOf(first))?.target ?? null,
    wounds: toll.wounds - before,
  };
}

/** It assumes that the target neither Jinks nor Goes to Ground, and that casualties put no weapon out of range. */
export function expectVolley(
  game: Game,
  volley: Volley,
  firings: readonly Firing[],
  sight: Sightlines = sightlinesOf(game, volley),
): Pick<Answers['volley'], 'weapons' | 'wounds' | 'casualties' | 'cover'> {
  const groups = weaponGroups(game, firings);
  if (groups.length === 0) return { weapons: [], wounds: 0, casualties: 0, cover: null };
  const firers = modelsOf(game, volley.unit);
  const order = woundOrder(game, attackOf(game, volley, at(groups, 0))).flat();
  const toll = new Toll(order);
  const weapons = groups.map((group) => addGroup(game, volley, group, sight, toll, at(order, 0)));
  const pips = Math.ceil(leastGap(firers, order) / NIGHT_SIGHT);
  const spots = mustPeer(game, volley) ? 1 - chanceOfAtMost(pips - 1) : 1;
  return {
    weapons: weapons.map((odds) => ({ ...odds, wounds: odds.wounds * spots })),
    wounds: toll.wounds * spots,
    casualties: toll.casualties * spots,
    cover: coverSave(game, at(order, 0), firers)?.target ?? null,
  };
}

function markerOf({ model, weapon, aim }: Firing): Circle[][] {
  if (!aim) return [];
  return [isBlast(weapon) ? [{ ...aim, r: BLAST_RADIUS }] : templateCircles(model, aim)];
}

export function previewVolley(game: Game, unit: Unit, target: Unit, shots?: readonly Shot[]): Answers['volley'] {
  refuseLockedTarget(game, target);
  const volley: Volley = { kind: 'shooting', unit, target };
  const sight = sightlinesOf(game, volley);
  const firings = planFire(game, volley, shots).map((firing) => ({
    ...firing,
    aim: usesMarker(firing) ? aimOf(game, firing, sight) : undefined,
  }));
  return {
    options: modelsOf(game, unit).map((model) => ({
      model: model.id,
      weapons: usableGuns(game, volley, model, sight).map(({ id }) => id),
    })),
    fire: firings.map(({ model, weapon, aim }) => ({ model: model.id, weapon: weapon.id, ...(aim && { aim }) })),
    markers: firings.flatMap(markerOf),
    warnings: volleyWarnings(game, volley, firings),
    ...expectVolley(game, volley, firings, sight),
  };
}
