/** Which weapons can fire, and how well. */
import type { Condition, Model, Point, Unit, Weapon } from '../../../../client-sdk/protocol/index.ts';
import { shootingToHit } from '../../attacks/charts.ts';
import type { Game } from '../../core/game.ts';
import { auraOn } from '../../core/leadership.ts';
import type { Reroll, TargetNumber } from '../../core/rolls.ts';
import { hasMoved, hasRule, isBike, modelsOf, squadOf, weaponsOf } from '../../core/squads.ts';
import { within } from '../../geometry/index.ts';

/** One unit's shooting at another. */
export interface Volley {
  kind: 'shooting' | 'overwatch';
  unit: Unit;
  target: Unit;
}

export interface Firing {
  model: Model;
  weapon: Weapon;
  aim?: Point | undefined;
}

const SPOILS_AIM: readonly Condition[] = [
  'falling-back',
  'gone-to-ground',
  'disorientated',
  'jinking',
  'shaken',
  'stunned',
];

export const isBlast = (weapon: Weapon): boolean => weapon.rules.includes('blast');
export const isTemplate = (weapon: Weapon): boolean => weapon.rules.includes('template');
export const isGrenade = (weapon: Weapon): boolean => weapon.rules.includes('grenade');

export function gunsOf(game: Game, model: Model): Weapon[] {
  return weaponsOf(game, model)
    .map((id) => game.weapon(id))
    .filter((weapon) => weapon.type !== 'melee' && (game.state.advancedRules.grenades || !isGrenade(weapon)));
}

/** Why the model fires only Snap Shots, if it does. */
export function snapReason(game: Game, volley: Volley, { model, weapon }: Firing): string | undefined {
  if (volley.kind === 'overwatch') return 'overwatch';
  // A character on foot gains nothing by his unit's Jink, and pays nothing for it.
  const spoils = (each: Condition): boolean => SPOILS_AIM.includes(each) && (each !== 'jinking' || isBike(game, model));
  const condition = game.unit(model.unit).conditions.find(spoils);
  if (condition) return condition.replaceAll('-', ' ');
  if (weapon.type === 'heavy' && hasMoved(game, model) && !hasRule(game, model, 'relentless')) return 'moved';
  return game.mission.forcesSnapShots?.(game, volley.unit);
}

export function toHit(game: Game, volley: Volley, firing: Firing): TargetNumber {
  const snap = snapReason(game, volley, firing);
  if (snap) return { target: shootingToHit(1), reasons: [`snap shot: ${snap}`] };
  const { bs } = game.profile(firing.model);
  return { target: shootingToHit(bs), reasons: [`BS${bs}`] };
}

export function hitReroll(game: Game, { model, weapon }: Firing): Reroll | undefined {
  if (weapon.rules.includes('twin-linked')) return { of: 'failures', reason: 'twin-linked' };
  if (weapon.rules.includes('master-crafted')) return { of: 'failures', reason: 'master-crafted', most: 1 };
  if (hasRule(game, model, 'preferred-enemy')) return { of: 'ones', reason: 'preferred enemy' };
  if (game.state.armies.every((army) => army.trait === null)) return undefined;
  const warlord = auraOn(game, modelsOf(game, squadOf(game, model)), 'reroll-shots');
  return warlord && { of: 'ones', reason: warlord.name };
}

/** Whatever re-rolls a miss re-rolls a blast's scatter die. */
export function scatterReroll(game: Game, firing: Firing): Reroll | undefined {
  const reroll = hitReroll(game, firing);
  return reroll?.of === 'failures' ? reroll : undefined;
}

export function shotsAt(weapon: Weapon, range: number): number {
  return weapon.type === 'rapid-fire' && within(range, weapon.range / 2) ? weapon.shots * 2 : weapon.shots;
}

export function forbidsCharge(game: Game, { model, weapon }: Firing): boolean {
  return (weapon.type === 'heavy' || weapon.type === 'rapid-fire') && !hasRule(game, model, 'relentless');
}
