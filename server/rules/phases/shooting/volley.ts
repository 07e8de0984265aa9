import type { Attack } from '../../attacks/attack.ts';
import { inHand, woundReroll } from '../../attacks/charts.ts';
import { resolveHits } from '../../attacks/hits.ts';
import { armourHolds } from '../../attacks/saves.ts';
import { can } from '../../core/abilities.ts';
import { impose, record } from '../../core/conditions.ts';
import type { Game } from '../../core/game.ts';
import { at, groupBy, idsOf, unique } from '../../core/lists.ts';
import { choose, type Procedure, yesOrNo } from '../../core/procedure.ts';
import { added, forUnit, rollTotal } from '../../core/rolls.ts';
import { anyHas, modelsOf, vehicleOf } from '../../core/squads.ts';
import { inches } from '../../core/words.ts';
import { bearing, leastGap, nearest, within } from '../../geometry/index.ts';
import { obstacleTo, sightlinesOf } from './fire-plan.ts';
import { rollToHit } from './to-hit.ts';
import { type Firing, forbidsCharge, type Volley } from './weapons.ts';

/** At night, a unit sees this many inches for each pip of 2D6. */
export const NIGHT_SIGHT = 3;

export function mustPeer(game: Game, { kind, unit }: Volley): boolean {
  if (kind === 'overwatch' || !game.state.night || game.mission.night !== 'range') return false;
  return !anyHas(game, modelsOf(game, unit), 'night-vision');
}

function spotsTarget(game: Game, { unit, target }: Volley): boolean {
  const { total } = rollTotal(game, 'night-sight', forUnit(unit), 2, (dice) => added(dice) * NIGHT_SIGHT, ['2D6 × 3"']);
  if (within(leastGap(modelsOf(game, unit), modelsOf(game, target)), total)) return true;
  game.announce(`${unit.name} sees only ${inches(total)} in the dark, and loses its shots`);
  return false;
}

function* offerJink(game: Game, { unit, target }: Volley, firings: readonly Firing[]): Procedure {
  if (!can(game, target, 'jink')) return;
  const { save } = game.profile(at(modelsOf(game, target), 0));
  const pierced = firings.some(({ weapon }) => !armourHolds(save, weapon.ap));
  const weapons = unique(firings.map(({ weapon }) => weapon.name.toLowerCase())).join(', ');
  const prompt = `${unit.name} fires on ${target.name} (${weapons}). Jink for a 4+ cover save, and fire only Snap Shots next turn?`;
  const choice = { prompt, options: yesOrNo('Jink', 'Ride straight'), unit: target.id, enemy: unit.id };
  if (yield* choose(game, target.seat, { kind: 'jink', ...choice }, pierced)) impose(game, target, 'jinking');
}

function turnToTarget(game: Game, { unit, target }: Volley): void {
  const walker = vehicleOf(game, unit);
  const quarry = walker && nearest(walker, modelsOf(game, target));
  if (!quarry || unit.conditions.includes('immobilised')) return;
  game.changeModel(walker, { facing: bearing(walker, quarry) });
}

/** The firings by weapon, in the order first listed, each with its weapon as wielded. */
export function weaponGroups(game: Game, firings: readonly Firing[]): Firing[][] {
  const wielded = firings.map((firing) => ({ ...firing, weapon: inHand(game, firing.model, firing.weapon.id) }));
  const kindOf = ({ model, weapon }: Firing): string =>
    [weapon.id, weapon.strength, weapon.rules, woundReroll(game, weapon, [model])?.reason].join();
  return [...groupBy(wielded, kindOf).values()];
}

export function attackOf(game: Game, { kind, unit, target }: Volley, group: readonly Firing[]): Attack {
  const wielders = group.map(({ model }) => model);
  return { kind, weapon: at(group, 0).weapon, wielders, from: modelsOf(game, unit), target, side: unit.side };
}

function* fireGroup(game: Game, volley: Volley, group: readonly Firing[]): Procedure {
  const sight = sightlinesOf(game, volley);
  const firings = group.filter((firing) => firing.model.status === 'table' && !obstacleTo(game, volley, firing, sight));
  if (firings.length === 0) return;

  const attack = attackOf(game, volley, firings);
  const { weapon, wielders } = attack;
  const overwatch = volley.kind === 'overwatch';
  game.emit({
    type: 'fired',
    unit: volley.unit.id,
    target: volley.target.id,
    weapon: weapon.id,
    models: idsOf(wielders),
    overwatch,
  });
  if (!overwatch && firings.some((firing) => forbidsCharge(game, firing))) record(game, volley.unit, 'fired-heavy');
  if (weapon.rules.includes('one-use')) {
    for (const model of wielders) game.changeModel(model, { lost: [...model.lost, weapon.id] });
  }
  for (const [target, hits] of groupBy(rollToHit(game, volley, firings, sight), (hit) => hit.on)) {
    yield* resolveHits(
      game,
      { ...attack, target },
      hits.map((hit) => hit.by),
    );
  }
}

export function* fireVolley(game: Game, volley: Volley, firings: readonly Firing[]): Procedure {
  if (mustPeer(game, volley) && !spotsTarget(game, volley)) return;
  turnToTarget(game, volley);
  if (volley.kind === 'shooting') yield* offerJink(game, volley, firings);
  for (const group of weaponGroups(game, firings)) yield* fireGroup(game, volley, group);
}
