/** What a model brings to a fight. */
import type { Model, Unit, Weapon } from '../../../../client-sdk/protocol/index.ts';
import type { Attack } from '../../attacks/attack.ts';
import { inHand, meleeToHit } from '../../attacks/charts.ts';
import { chanceWith, harmOfHit } from '../../attacks/odds.ts';
import type { Game } from '../../core/game.ts';
import { auraOn } from '../../core/leadership.ts';
import { at, unique } from '../../core/lists.ts';
import type { Reroll, TargetNumber } from '../../core/rolls.ts';
import { carries, hasRule, isVehicle, majority, modelsOf, squadOf, vehicleOf, weaponsOf } from '../../core/squads.ts';
import { nearest } from '../../geometry/index.ts';
import { opponentInDuel } from './combat.ts';

const BASIC_ATTACKS = 'basic-attacks';

/** One model's attacks, settled before any dice so that a whole Initiative step is simultaneous. */
export interface Blows {
  model: Model;
  attack: Attack;
  count: number;
  /** Undefined for automatic hits. */
  needed: TargetNumber | undefined;
  reroll: Reroll | undefined;
}

export const isKrak = (weapon: Weapon): boolean => weapon.rules.includes('krak');

/** What it could fight these enemies with. */
export function meleeWeapons(game: Game, model: Model, foes: readonly Unit[]): Weapon[] {
  const carried = unique(weaponsOf(game, model)).map((id) => game.weapon(id));
  const melee = carried.filter((weapon) => weapon.type === 'melee');
  const clamps = game.state.advancedRules.grenades && foes.some((foe) => vehicleOf(game, foe));
  return [...(melee.length > 0 ? melee : [game.weapon(BASIC_ATTACKS)]), ...(clamps ? carried.filter(isKrak) : [])];
}

export function ownInitiative(game: Game, model: Model): number {
  return model.concussed > 0 ? 1 : Math.max(1, game.profile(model).i);
}

export function initiativeWith(game: Game, model: Model, weapon: Weapon): number {
  if (weapon.rules.includes('unwieldy') && !isVehicle(game, model)) return 1;
  if (game.unit(model.unit).done.includes('charged-into-cover') && !carries(game, model, 'frag')) return 1;
  return ownInitiative(game, model);
}

function fightsWithTwo(game: Game, model: Model, weapon: Weapon): boolean {
  const carried = weaponsOf(game, model);
  const index = carried.indexOf(weapon.id);
  if (index < 0) return false;
  const specialist = weapon.rules.includes('specialist');
  return carried.toSpliced(index, 1).some((id) => {
    const { type, rules } = game.weapon(id);
    return (type === 'melee' || type === 'pistol') && rules.includes('specialist') === specialist;
  });
}

function attacksWith(game: Game, model: Model, weapon: Weapon): number {
  if (isKrak(weapon)) return 1;
  const { done } = game.unit(model.unit);
  const charge = done.includes('charged') ? (hasRule(game, model, 'rage') ? 2 : 1) : 0;
  const counter = done.includes('caught-free') && hasRule(game, model, 'counter-attack') ? 1 : 0;
  return game.profile(model).a + charge + counter + (fightsWithTwo(game, model, weapon) ? 1 : 0);
}

function hitReroll(game: Game, model: Model, friends: readonly Model[]): Reroll | undefined {
  const { done } = game.unit(model.unit);
  const firstRound = done.includes('charged') || done.includes('caught-free');
  if (firstRound && hasRule(game, model, 'hatred')) return { of: 'failures', reason: 'hatred' };
  if (hasRule(game, model, 'preferred-enemy')) return { of: 'ones', reason: 'preferred enemy' };
  const warlord = auraOn(game, friends, 'reroll-blows');
  return warlord && { of: 'ones', reason: warlord.name };
}

/** `afraid` are the units that failed a Fear test this round. */
export function blowsOf(game: Game, model: Model, weapon: Weapon, target: Unit, afraid?: ReadonlySet<Unit>): Blows {
  const unit = squadOf(game, model);
  const from = modelsOf(game, unit);
  const opponent = opponentInDuel(game, model);
  const duellist = opponent && squadOf(game, opponent) === target ? opponent : undefined;
  const defenders = duellist ? [duellist] : modelsOf(game, target);
  const ws = afraid?.has(unit) ? 1 : game.profile(model).ws;
  const attack: Attack = {
    kind: 'melee',
    weapon: inHand(game, model, weapon.id),
    wielders: [model],
    from,
    target,
    side: unit.side,
    toughness: majority(game, defenders, 't'),
    arc: target.conditions.includes('immobilised') ? 'rear' : 'front',
    ...(duellist && { duellist }),
  };
  return {
    model,
    attack,
    count: attacksWith(game, model, weapon),
    needed: meleeToHit(ws, afraid?.has(target) ? 1 : majority(game, defenders, 'ws')),
    reroll: hitReroll(game, model, from),
  };
}

export function hasHammerOfWrath(game: Game, model: Model): boolean {
  return hasRule(game, model, 'hammer-of-wrath') && game.unit(model.unit).done.includes('charged');
}

/** One automatic hit, which no weapon or other rule improves. */
export function hammerOfWrath(game: Game, model: Model, target: Unit): Blows {
  const bare = game.weapon(BASIC_ATTACKS);
  const weapon: Weapon = { ...bare, strength: game.profile(model).s, strengthMode: 'fixed' };
  const { attack } = blowsOf(game, model, bare, target);
  return { model, attack: { ...attack, weapon }, count: 1, needed: undefined, reroll: undefined };
}

function chanceToHit({ needed, reroll }: Blows): number {
  return needed ? chanceWith(needed.target, reroll) : 1;
}

/** Wounds to expect, judged on the nearest defender. */
export function expectedWounds(game: Game, blows: Blows): number {
  const { model, attack, count } = blows;
  const defenders = modelsOf(game, attack.target);
  const victim = attack.duellist ?? nearest(model, defenders) ?? at(defenders, 0);
  const { wounds, kills } = harmOfHit(game, attack, model, victim);
  return count * chanceToHit(blows) * (wounds + kills * victim.wounds);
}
