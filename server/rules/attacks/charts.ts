import type { Model, Weapon, WeaponId } from '../../../client-sdk/protocol/index.ts';
import { SKILLS } from '../catalogue/skills.ts';
import type { Game } from '../core/game.ts';
import type { Reroll, TargetNumber } from '../core/rolls.ts';
import { hasRule } from '../core/squads.ts';

const MOST_STRENGTH = 10;

export function shootingToHit(bs: number): number {
  return Math.max(2, 7 - bs);
}

export function meleeToHit(ws: number, against: number): TargetNumber {
  const target = ws > against ? 3 : against > 2 * ws ? 5 : 4;
  return { target, reasons: [`WS${ws} v WS${against}`] };
}

/** Undefined if the weapon cannot wound. */
export function toWound({ strength, rules }: Weapon, toughness: number): TargetNumber | undefined {
  if (rules.includes('fleshbane')) return { target: 2, reasons: ['fleshbane'] };
  if (rules.includes('sniper')) return { target: 4, reasons: ['sniper'] };
  const lead = toughness - strength;
  if (lead > 0 && rules.includes('poisoned')) return { target: 4, reasons: ['poisoned'] };
  if (lead > 3) return rules.includes('rending') ? { target: 6, reasons: ['rending'] } : undefined;
  return { target: Math.min(6, Math.max(2, 4 + lead)), reasons: [`S${strength} v T${toughness}`] };
}

export function woundReroll(game: Game, weapon: Weapon, wielders: readonly Model[]): Reroll | undefined {
  if (weapon.rules.includes('shred')) return { of: 'failures', reason: 'shred' };
  const prefers = wielders.every((model) => hasRule(game, model, 'preferred-enemy'));
  return prefers ? { of: 'ones', reason: 'preferred enemy' } : undefined;
}

/** The AP of a wound that was rolled as a 6. */
export function apOfSix({ ap, rules }: Weapon): number | null {
  return rules.includes('rending') || rules.includes('sniper') ? Math.min(2, ap ?? 2) : ap;
}

/** A weapon as this model wields it now: its Strength worked out, and with whatever his skill or Force adds. */
export function inHand(game: Game, model: Model, id: WeaponId): Weapon {
  const weapon = game.weapon(id);
  const melee = weapon.type === 'melee';
  const skill = model.skill && SKILLS[model.skill][melee ? 'blows' : 'shots'];
  if (!melee && !skill && weapon.strengthMode === 'fixed') return weapon;

  const unit = game.unit(model.unit);
  const rules = [...weapon.rules];
  if (skill) rules.push(skill);
  if (rules.includes('force') && unit.conditions.includes('force')) rules.push('instant-death');
  const { s } = game.profile(model);
  const strength = { fixed: weapon.strength, plus: s + weapon.strength, times: s * weapon.strength }[
    weapon.strengthMode
  ];
  const fury = melee && unit.done.includes('charged') && hasRule(game, model, 'furious-charge') ? 1 : 0;
  return { ...weapon, strength: Math.min(MOST_STRENGTH, strength + fury), strengthMode: 'fixed', rules };
}
