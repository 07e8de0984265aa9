import type { Model, RollPurpose, Unit } from '../../../client-sdk/protocol/index.ts';
import { type Aura, TRAITS } from '../catalogue/traits.ts';
import { leastGap, within } from '../geometry/index.ts';
import type { Game } from './game.ts';
import { highest } from './lists.ts';
import { forUnit, rollLeadership, type TargetNumber } from './rolls.ts';
import { anyHas, modelsOf } from './squads.ts';

const AURA_RANGE = 12;

/** The Warlord whose trait reaches these models, if any. */
export function auraOn(game: Game, models: readonly Model[], aura: Aura): Model | undefined {
  const [first] = models;
  if (!first) return undefined;
  for (const { trait, warlord, side } of game.state.armies) {
    if (!trait || warlord === null || TRAITS[trait.id]?.aura !== aura) continue;
    const model = game.model(warlord);
    const onFriends = aura !== 'lowest-leadership';
    if (model.status !== 'table' || (side === game.sideOf(first)) !== onFriends) continue;
    if (within(leastGap([model], models), AURA_RANGE)) return model;
  }
  return undefined;
}

/** The best Leadership among the models, with no special rules. */
export function ownLeadership(game: Game, models: readonly Model[]): TargetNumber {
  const target = highest(models, (model) => game.profile(model).ld);
  return { target, reasons: [`Ld ${target}`] };
}

function leadership(game: Game, models: readonly Model[]): TargetNumber {
  let needed = ownLeadership(game, models);
  const dreaded = auraOn(game, models, 'lowest-leadership');
  if (dreaded) {
    const target = Math.min(...models.map((model) => game.profile(model).ld));
    needed = { target, reasons: [`lowest Ld ${target}, in dread of ${dreaded.name}`] };
  }
  const warlord = auraOn(game, models, 'shared-leadership');
  const lent = warlord ? game.profile(warlord).ld : 0;
  return warlord && lent > needed.target ? { target: lent, reasons: [`Ld ${lent} of ${warlord.name}`] } : needed;
}

export function testLeadership(game: Game, unit: Unit, purpose: RollPurpose, lostBy = 0): boolean {
  const models = modelsOf(game, unit);
  const { target, reasons } = leadership(game, models);
  if (lostBy === 0) return rollLeadership(game, purpose, forUnit(unit), { target, reasons });
  const stubborn = anyHas(game, models, 'stubborn');
  return rollLeadership(game, purpose, forUnit(unit), {
    target: stubborn ? target : target - lostBy,
    reasons: [...reasons, stubborn ? 'stubborn' : `lost the combat by ${lostBy}`],
  });
}

export function isFearless(game: Game, unit: Unit): boolean {
  return anyHas(game, modelsOf(game, unit), 'fearless');
}

export function knowsNoFear(game: Game, unit: Unit): boolean {
  return game.state.advancedRules.noFear && anyHas(game, modelsOf(game, unit), 'no-fear');
}
