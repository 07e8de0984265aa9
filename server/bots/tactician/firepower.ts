/** A quick estimate of shooting, from ranges and cover that the squads do not have yet. */
import type { Model, Weapon } from '../../../client-sdk/protocol/index.ts';
import type { Attack } from '../../rules/attacks/attack.ts';
import { inHand, shootingToHit } from '../../rules/attacks/charts.ts';
import { chanceWith, harmOfHit } from '../../rules/attacks/odds.ts';
import type { Game } from '../../rules/core/game.ts';
import { hasRule, isVehicle } from '../../rules/core/squads.ts';
import {
  forbidsCharge,
  gunsOf,
  hitReroll,
  isBlast,
  isGrenade,
  isTemplate,
  shotsAt,
} from '../../rules/phases/shooting/weapons.ts';
import type { Squad } from './survey.ts';

export const NO_COVER = 7;
const SNAP_SHOT = 1 / 6;
/** A template does little with only its tip. */
const TEMPLATE_RANGE = 6.5;

export type Stance = 'steady' | 'moving' | 'charging';

/** One model's weapon, against one target. */
export class Gun {
  readonly weapon: Weapon;
  readonly #game: Game;
  readonly #model: Model;
  readonly #target: Squad;
  readonly #attack: Attack;
  readonly #hits: number;
  readonly #unsteady: boolean;
  readonly #slowing: boolean;
  readonly #harmByCover: number[] = [];

  constructor(game: Game, model: Model, id: string, target: Squad) {
    const weapon = inHand(game, model, id);
    const crowd = target.models.length;
    const from = [model];
    this.weapon = weapon;
    this.#game = game;
    this.#model = model;
    this.#target = target;
    this.#attack = {
      kind: 'shooting',
      weapon,
      wielders: from,
      from,
      target: target.unit,
      side: null,
      toughness: target.toughness,
    };
    this.#unsteady = weapon.type === 'heavy' && !hasRule(game, model, 'relentless');
    this.#slowing = forbidsCharge(game, { model, weapon });
    if (isTemplate(weapon)) this.#hits = Math.min(3, (crowd + 1) / 2);
    else if (isBlast(weapon)) this.#hits = Math.min(1.6, 0.35 + crowd * 0.2);
    else this.#hits = chanceWith(shootingToHit(game.profile(model).bs), hitReroll(game, { model, weapon }));
  }

  wounds(range: number, cover: number, stance: Stance): number {
    const { weapon } = this;
    if (range > (weapon.range || TEMPLATE_RANGE) || (stance === 'charging' && this.#slowing)) return 0;
    const snapHits = isBlast(weapon) ? 0 : SNAP_SHOT;
    return shotsAt(weapon, range) * (stance !== 'steady' && this.#unsteady ? snapHits : this.#hits) * this.#harm(cover);
  }

  #harm(cover: number): number {
    const known = this.#harmByCover[cover];
    if (known !== undefined) return known;
    const { typical } = this.#target;
    const counts = cover < NO_COVER && !isTemplate(this.weapon) && !this.weapon.rules.includes('ignores-cover');
    const save = counts ? { target: cover, reasons: [] } : undefined;
    const { wounds, kills } = harmOfHit(this.#game, this.#attack, this.#model, typical, save);
    const harm = wounds + kills * typical.wounds;
    this.#harmByCover[cover] = harm;
    return harm;
  }
}

/** The wounds that a squad deals at a range, against a cover save. */
export type Firepower = (range: number, cover: number, stance: Stance) => number;

export function firepowerOf(game: Game, squad: Squad, target: Squad): Firepower {
  const ranks = squad.ranks.map(({ model, count }) => {
    const ids = gunsOf(game, model).flatMap((weapon) => (isGrenade(weapon) && count > 1 ? [] : weapon.id));
    if (hasRule(game, model, 'psyker')) ids.push('smite');
    return { count, firesAll: isVehicle(game, model), guns: ids.map((id) => new Gun(game, model, id, target)) };
  });
  return (range, cover, stance) => {
    let total = 0;
    for (const { count, firesAll, guns } of ranks) {
      let each = 0;
      for (const gun of guns) {
        const wounds = gun.wounds(range, cover, stance);
        each = firesAll ? each + wounds : Math.max(each, wounds);
      }
      total += each * count;
    }
    return total;
  };
}
