import type { Model, Unit, Weapon } from '../../../client-sdk/protocol/index.ts';
import { chance, DiceTest, rerollFactor, type TargetNumber } from '../core/dice-test.ts';
import type { Game } from '../core/game.ts';
import { at, times } from '../core/lists.ts';
import { apply, characteristicOf } from '../effects/asking.ts';
import type { Attack, Firing, Volley } from './attack.ts';

const neededWith = (skill: number): number => Math.max(2, 7 - skill);

/** A roll To Hit, by one model with one weapon. */
export class HitTest extends DiceTest {
  readonly kind: Attack['kind'];
  readonly model: Model;
  readonly weapon: Weapon;
  readonly enemy: Unit;
  /** For a shot: the Ballistic Skill that it is fired with, and whether it is a Snap Shot. */
  skill = 0;
  snap = false;
  /** The dice that a blast scatters by. */
  scatterDice = 2;
  /** What a 6 does: the further hits that it scores, and whether the attacker picks their victim. */
  extraOnSix = 0;
  preciseOnSix = false;

  constructor(game: Game, needed: TargetNumber, kind: Attack['kind'], model: Model, weapon: Weapon, enemy: Unit) {
    super(game, needed);
    this.kind = kind;
    this.model = model;
    this.weapon = weapon;
    this.enemy = enemy;
  }

  shootWith(skill: number, reason = `BS${skill}: ${this.by}`): void {
    this.skill = skill;
    this.target = neededWith(skill);
    this.reasons = [...this.reasons, reason];
  }

  raiseSkill(by: number): void {
    this.shootWith(this.skill + by, `+${by} BS: ${this.by}`);
  }

  /** Tests with the same key throw their dice together. One with a single re-roll throws alone. */
  get key(): unknown {
    const { again, reasons, extraOnSix, preciseOnSix } = this;
    if (!again && reasons.length === 1 && !extraOnSix && !preciseOnSix) return reasons[0];
    return again?.most ? this : `${reasons} ${again?.reason} ${extraOnSix} ${preciseOnSix}`;
  }
}

/** `snap` is why it is a Snap Shot, if it is one. */
export function shotTest(game: Game, { kind, target }: Volley, { model, weapon }: Firing, snap?: string): HitTest {
  const { value: bs, reasons } = snap ? { value: 1, reasons: [] } : characteristicOf(game, model, 'bs', kind, target);
  const needed = {
    target: neededWith(bs),
    reasons: [snap ? `snap shot: ${snap}` : `BS${bs}`, ...reasons, ...(weapon.reasons ?? [])],
  };
  const test = new HitTest(game, needed, kind, model, weapon, target);
  test.skill = bs;
  test.snap = snap !== undefined;
  apply('toBeHit', apply('toHit', test)).settle();
  game.rulebook.aim?.(test);
  return test;
}

export function blowTest(
  game: Game,
  { wielders, weapon, target }: Attack,
  ws: number,
  against: number,
  why: readonly string[],
): HitTest {
  const model = at(wielders, 0);
  const needed = { target: ws > against ? 3 : against > 2 * ws ? 5 : 4, reasons: [`WS${ws} v WS${against}`, ...why] };
  return apply('toBeHit', apply('toHit', new HitTest(game, needed, 'melee', model, weapon, target))).settle();
}

/** The hits that a die scores. */
export function hitsOf({ target, extraOnSix }: HitTest, die: number): number {
  return die < target ? 0 : 1 + (die === 6 ? extraOnSix : 0);
}

/** The chance of each number of hits from one of `count` dice. */
export function hitOdds(test: HitTest, count: number): number[] {
  const hit = chance(test, count);
  if (test.extraOnSix === 0 || hit === 0) return [1 - hit, hit];
  const six = rerollFactor(test, count) / 6;
  return [1 - hit, hit - six, ...times(test.extraOnSix - 1, 0), six];
}
