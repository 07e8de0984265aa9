import type { Model } from '../../../client-sdk/protocol/index.ts';
import { can } from '../core/abilities.ts';
import { wound } from '../core/casualties.ts';
import { impose, is } from '../core/conditions.ts';
import type { Game } from '../core/game.ts';
import { isFearless, testLeadership } from '../core/leadership.ts';
import { at, times } from '../core/lists.ts';
import { choose, type Procedure, yesOrNo } from '../core/procedure.ts';
import { forUnit, passes, rollEach } from '../core/rolls.ts';
import { hasRule, isLocked, majority, modelsOf, squadOf } from '../core/squads.ts';
import { allocate, woundOrder } from './allocation.ts';
import type { Attack } from './attack.ts';
import { apOfSix, toWound, woundReroll } from './charts.ts';
import { bestSave, coverAgainst, shrugsOff } from './saves.ts';

/** Each wound, as its AP. Those that rend come first. */
type WoundPool = (number | null)[];

export function toughnessAgainst(game: Game, attack: Attack): number {
  return attack.toughness ?? majority(game, modelsOf(game, attack.target), 't');
}

export function killsOutright(game: Game, attack: Attack, model: Model): boolean {
  return attack.weapon.rules.includes('instant-death') && !hasRule(game, model, 'eternal-warrior');
}

function rollToWound(game: Game, attack: Attack, hits: number): WoundPool {
  const { weapon, wielders, target } = attack;
  const needed = toWound(weapon, toughnessAgainst(game, attack));
  if (!needed) {
    game.announce(`Strength ${weapon.strength} cannot wound ${target.name}`);
    return [];
  }
  const reroll = attack.kind === 'explosion' ? undefined : woundReroll(game, weapon, wielders);
  const dice = rollEach(game, 'wound', forUnit(squadOf(game, at(wielders, 0))), hits, needed, reroll);
  const sixes = passes(dice, 6);
  return [...times(sixes, apOfSix(weapon)), ...times(passes(dice, needed.target) - sixes, weapon.ap)];
}

function* offerGoToGround(game: Game, { target, weapon, wielders }: Attack, wounds: number): Procedure {
  if (!can(game, target, 'go-to-ground')) return;
  const prompt = `${target.name} must save ${wounds} ${wounds === 1 ? 'wound' : 'wounds'} from the ${weapon.name.toLowerCase()}. Go to Ground for +1 cover, and lose its next move?`;
  const choice = { prompt, unit: target.id, enemy: squadOf(game, at(wielders, 0)).id };
  const options = yesOrNo('Go to Ground', 'Stand');
  if (yield* choose(game, target.seat, { kind: 'go-to-ground', ...choice, options }, false)) {
    impose(game, target, 'gone-to-ground');
  }
}

/** One model takes saves until it dies or the pool is empty. Returns the Wounds that it lost. */
function takeSaves(game: Game, attack: Attack, model: Model, pool: WoundPool): number {
  const before = model.wounds;
  const cover = coverAgainst(game, model, attack);
  while (pool.length > 0 && model.wounds > 0) {
    if (shrugsOff(game, model, bestSave(game, model, pool.shift() ?? null, cover))) continue;
    wound(game, model, attack.side, killsOutright(game, attack, model) ? model.wounds : 1);
    // A blow dazes him for the rest of this Assault phase and all of the next.
    if (attack.weapon.rules.includes('concussive')) {
      game.changeModel(model, { concussed: attack.kind === 'melee' ? 2 : 1 });
    }
  }
  return before - model.wounds;
}

function testPinning(game: Game, { target }: Attack): void {
  const models = modelsOf(game, target);
  if (models.length === 0 || isFearless(game, target) || isLocked(game, target)) return;
  if (is(game, target, 'gone-to-ground') || is(game, target, 'falling-back')) return;
  if (models.some((model) => game.profile(model).type !== 'infantry')) return;
  if (!testLeadership(game, target, 'pinning')) impose(game, target, 'gone-to-ground');
}

/** Takes hits on anything but a vehicle through to casualties. Returns the Wounds lost. */
export function* woundModels(game: Game, attack: Attack, hits: number): Procedure<number> {
  const pool = rollToWound(game, attack, hits);
  if (pool.length === 0) return 0;
  if (attack.kind === 'shooting') yield* offerGoToGround(game, attack, pool.length);

  let lost = 0;
  for (const tier of woundOrder(game, attack)) {
    while (pool.length > 0 && tier.length > 0) {
      const model = yield* allocate(game, attack, tier);
      tier.splice(tier.indexOf(model), 1);
      lost += takeSaves(game, attack, model, pool);
    }
  }
  if (lost > 0 && attack.kind === 'shooting' && attack.weapon.rules.includes('pinning')) testPinning(game, attack);
  return lost;
}
