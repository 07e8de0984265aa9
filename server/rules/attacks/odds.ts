/** The closed-form chances of the rolls that the rest of this folder makes. */
import type { Model } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../core/game.ts';
import { sum, times } from '../core/lists.ts';
import { chanceOf, type Reroll, type TargetNumber } from '../core/rolls.ts';
import { hasRule, isVehicle } from '../core/squads.ts';
import type { Attack } from './attack.ts';
import { apOfSix, toWound, woundReroll } from './charts.ts';
import { bestSave, FEEL_NO_PAIN } from './saves.ts';
import { damageBonus, EXPLODES_ON, penetrationOf } from './vehicles.ts';
import { killsOutright, toughnessAgainst } from './wounds.ts';

/** The chances that one hit costs a model a Wound or Hull Point, and that it kills outright instead. */
export interface Harm {
  wounds: number;
  kills: number;
}

/** How much likelier a re-roll makes each passing face. */
function rerollFactor(target: number, reroll: Reroll | undefined): number {
  if (!reroll) return 1;
  return reroll.of === 'ones' ? 7 / 6 : 2 - chanceOf(target);
}

export function chanceWith(target: number, reroll: Reroll | undefined): number {
  return chanceOf(target) * rerollFactor(target, reroll);
}

const failing = (save: TargetNumber | undefined): number => (save ? 1 - chanceOf(save.target) : 1);

/** The chance that this many penetration dice come to `needed` or more. */
function chanceToReach(needed: number, dice: number, rends: boolean): number {
  if (needed <= 0) return 1;
  if (dice === 0) return 0;
  const rest = (face: number): number => chanceToReach(needed - face, dice - 1, rends);
  return (sum([1, 2, 3, 4, 5], rest) + (rends ? sum([7, 8, 9], rest) / 3 : rest(6))) / 6;
}

function harmToVehicle(game: Game, attack: Attack, by: Model, vehicle: Model, cover?: TargetNumber): Harm {
  const { weapon } = attack;
  const { armour, dice } = penetrationOf(game, attack, by, vehicle);
  const unsaved = failing(bestSave(game, vehicle, weapon.ap, cover));
  const reaching = (total: number): number =>
    unsaved * chanceToReach(total - weapon.strength, dice, weapon.rules.includes('rending'));
  const kills = game.mission.sparesVehicles ? 0 : reaching(armour + 1) * chanceOf(EXPLODES_ON - damageBonus(weapon));
  return { wounds: reaching(armour) - kills, kills };
}

export function harmOfHit(game: Game, attack: Attack, by: Model, model: Model, cover?: TargetNumber): Harm {
  if (isVehicle(game, model)) return harmToVehicle(game, attack, by, model, cover);
  const { weapon } = attack;
  const needed = toWound(weapon, toughnessAgainst(game, attack));
  if (!needed) return { wounds: 0, kills: 0 };

  const perFace = rerollFactor(needed.target, woundReroll(game, weapon, attack.wielders)) / 6;
  const through = (ap: number | null): number => failing(bestSave(game, model, ap, cover));
  const felt = hasRule(game, model, 'feel-no-pain') ? 1 - chanceOf(FEEL_NO_PAIN) : 1;
  const chance = perFace * ((6 - needed.target) * through(weapon.ap) + through(apOfSix(weapon))) * felt;
  return killsOutright(game, attack, model) ? { wounds: 0, kills: chance } : { wounds: chance, kills: 0 };
}

/** The chance of each total of Wounds lost by models that take them in this order. */
export class Toll {
  /** For each Wound in turn: whose it is, and the total at which that model is dead. */
  readonly #wounds: { model: Model; deadAt: number }[] = [];
  #chances: number[];

  constructor(models: readonly Model[]) {
    for (const model of models) {
      this.#wounds.push(...times(model.wounds, { model, deadAt: this.#wounds.length + model.wounds }));
    }
    this.#chances = [1, ...times(this.#wounds.length, 0)];
  }

  /** Adds one shot or blow. `hits[n]` is the chance that it scores n hits. */
  add(hits: readonly number[], harmTo: (model: Model) => Harm): void {
    const total = times(this.#chances.length, 0);
    let chances = this.#chances;
    for (const [count, chance] of hits.entries()) {
      if (count > 0) chances = this.#afterHit(chances, harmTo);
      for (const [lost, each] of chances.entries()) total[lost] = (total[lost] ?? 0) + chance * each;
    }
    this.#chances = total;
  }

  get wounds(): number {
    return this.#chances.reduce((total, chance, lost) => total + chance * lost, 0);
  }

  get casualties(): number {
    let [dead, total] = [0, 0];
    for (const [index, { deadAt }] of this.#wounds.entries()) {
      if (deadAt === index + 1) dead++;
      total += dead * (this.#chances[index + 1] ?? 0);
    }
    return total;
  }

  #afterHit(chances: readonly number[], harmTo: (model: Model) => Harm): number[] {
    const next = [...chances];
    const shift = (from: number, to: number, chance: number): void => {
      next[from] = (next[from] ?? 0) - chance;
      next[to] = (next[to] ?? 0) + chance;
    };
    for (const [lost, { model, deadAt }] of this.#wounds.entries()) {
      const chance = chances[lost] ?? 0;
      if (chance < 1e-9) continue;
      const { wounds, kills } = harmTo(model);
      shift(lost, lost + 1, chance * wounds);
      shift(lost, deadAt, chance * kills);
    }
    return next;
  }
}
