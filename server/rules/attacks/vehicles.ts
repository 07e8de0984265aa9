import type { Armour, Damage, Model, SideId, Weapon } from '../../../client-sdk/protocol/index.ts';
import { TERRAIN_DEFAULTS } from '../catalogue/terrain.ts';
import { hurt, remove } from '../core/casualties.ts';
import { impose } from '../core/conditions.ts';
import type { Game } from '../core/game.ts';
import { at, sum } from '../core/lists.ts';
import { added, forModel, rollD3, rollDie, rollTest, rollTotal } from '../core/rolls.ts';
import { weaponsOf } from '../core/squads.ts';
import { arcOf, gap, regularPolygon, within } from '../geometry/index.ts';
import type { Attack } from './attack.ts';
import { bestSave, coverAgainst } from './saves.ts';

export const EXPLODES_ON = 7;
const WRECK_COVER = 5;

/** What one hit has to beat, and with how many dice. */
export interface Penetration {
  arc: keyof Armour;
  armour: number;
  dice: number;
}

export function penetrationOf(game: Game, attack: Attack, by: Model, vehicle: Model): Penetration {
  const { weapon, arc = arcOf(vehicle.facing, vehicle, by) } = attack;
  const melts = weapon.rules.includes('melta') && within(gap(by, vehicle), weapon.range / 2);
  const dice = melts || weapon.rules.includes('armourbane') ? 2 : 1;
  return { arc, armour: game.profile(vehicle).armour?.[arc] ?? 0, dice };
}

export function damageBonus({ ap }: Weapon): number {
  return ap === 1 ? 2 : ap === 2 ? 1 : 0;
}

/** By how much the hit beats the armour: 0 glances, and less bounces. */
function rollPenetration(game: Game, attack: Attack, by: Model, vehicle: Model): number {
  const { strength, rules } = attack.weapon;
  const { arc, armour, dice: count } = penetrationOf(game, attack, by, vehicle);
  const rends = rules.includes('rending');
  if (strength + count * (rends ? 9 : 6) < armour) return -Infinity;

  const roller = forModel(game, by);
  const reasons = [`S${strength} v ${arc} armour ${armour}`];
  const { dice, total } = rollTotal(game, 'penetration', roller, count, (each) => added(each) + strength, reasons);
  return total + sum(dice, (die) => (rends && die === 6 ? rollD3(game, 'rending', roller) : 0)) - armour;
}

function report(game: Game, vehicle: Model, damage: Damage): void {
  game.emit({ type: 'damaged', model: vehicle.id, damage });
}

function immobilise(game: Game, vehicle: Model): void {
  const unit = game.unit(vehicle.unit);
  report(game, vehicle, 'immobilised');
  if (unit.conditions.includes('immobilised')) hurt(game, vehicle, 1);
  else impose(game, unit, 'immobilised');
}

function destroyWeapon(game: Game, vehicle: Model): void {
  const weapons = weaponsOf(game, vehicle);
  if (weapons.length === 0) {
    immobilise(game, vehicle);
    return;
  }
  const pick = weapons.length === 1 ? 1 : rollDie(game, 'weapon-destroyed', forModel(game, vehicle), weapons.length);
  const weapon = at(weapons, pick - 1);
  game.changeModel(vehicle, { lost: [...vehicle.lost, weapon] });
  game.emit({ type: 'damaged', model: vehicle.id, damage: 'weapon-destroyed', weapon });
}

/** Returns whether the vehicle explodes. */
function rollDamage(game: Game, weapon: Weapon, by: Model, vehicle: Model): boolean {
  const bonus = damageBonus(weapon);
  const reasons = bonus > 0 ? [`+${bonus} for AP${weapon.ap}`] : [];
  const { total } = rollTotal(game, 'damage', forModel(game, by), 1, (dice) => added(dice) + bonus, reasons);
  if (total >= EXPLODES_ON) return true;
  if (total === 6) immobilise(game, vehicle);
  else if (total === 5) destroyWeapon(game, vehicle);
  else {
    const result = total === 4 ? 'stunned' : 'shaken';
    report(game, vehicle, result);
    impose(game, game.unit(vehicle.unit), result);
  }
  return false;
}

export function wreck(game: Game, vehicle: Model, killer: SideId | null, kind: 'wreck' | 'crater' = 'wreck'): void {
  remove(game, vehicle, 'slain', killer);
  const corners = regularPolygon(vehicle, vehicle.r, 8);
  game.state.terrain = [...game.state.terrain, { kind, corners, ...TERRAIN_DEFAULTS.crater, cover: WRECK_COVER }];
}

/** Rolls for every hit, each named by the model that scored it. `score` is what they count for in a combat. */
export function damageVehicle(
  game: Game,
  attack: Attack,
  vehicle: Model,
  hits: readonly Model[],
): { score: number; explodes: boolean } {
  const margins = hits.map((by) => rollPenetration(game, attack, by, vehicle));
  if (margins.includes(-Infinity)) game.announce(`Strength ${attack.weapon.strength} cannot pierce ${vehicle.name}`);
  let score = 0;
  for (const [index, margin] of margins.entries()) {
    if (margin < 0) continue;
    const save = bestSave(game, vehicle, attack.weapon.ap, coverAgainst(game, vehicle, attack));
    if (save && rollTest(game, 'save', forModel(game, vehicle), save)) continue;

    const penetrates = margin > 0 && !game.mission.sparesVehicles;
    score += penetrates ? 2 : 1;
    report(game, vehicle, penetrates ? 'penetrating' : 'glancing');
    hurt(game, vehicle, 1);
    if (penetrates && rollDamage(game, attack.weapon, at(hits, index), vehicle)) {
      report(game, vehicle, 'explodes');
      wreck(game, vehicle, attack.side, 'crater');
      return { score, explodes: true };
    }
  }
  if (vehicle.wounds === 0) wreck(game, vehicle, attack.side);
  return { score, explodes: false };
}
