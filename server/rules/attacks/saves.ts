import type { Model } from '../../../client-sdk/protocol/index.ts';
import { is } from '../core/conditions.ts';
import type { Game } from '../core/game.ts';
import { forModel, rollTest, type TargetNumber } from '../core/rolls.ts';
import { anyHas, hasRule, isBike, squadOf } from '../core/squads.ts';
import type { Attack } from './attack.ts';
import { Sightlines } from './sight.ts';

const JINK_SAVE = 4;
const BEST_COVER = 2;
const NO_SAVE = 7;
export const FEEL_NO_PAIN = 5;

export function coverSave(game: Game, model: Model, firers: readonly Model[]): TargetNumber | undefined {
  const unit = squadOf(game, model);
  const shelter = new Sightlines(game, firers, unit).sightingOf(model)?.cover;
  let target = shelter?.save ?? NO_SAVE;
  let reasons: string[] = shelter ? [`cover: ${shelter.source}`] : [];
  if (target > JINK_SAVE && isBike(game, model) && is(game, unit, 'jinking')) [target, reasons] = [JINK_SAVE, ['jink']];

  const bonuses: string[] = [];
  if (is(game, unit, 'gone-to-ground')) bonuses.push('gone to ground');
  if (hasRule(game, model, 'stealth')) bonuses.push('stealth');
  if (game.state.night && game.mission.night === 'cover' && !anyHas(game, firers, 'night-vision'))
    bonuses.push('night');
  target = Math.max(BEST_COVER, target - bonuses.length);
  return target < NO_SAVE ? { target, reasons: [...reasons, ...bonuses] } : undefined;
}

export function coverAgainst(game: Game, model: Model, { kind, weapon, wielders }: Attack): TargetNumber | undefined {
  if (kind === 'melee' || weapon.rules.includes('template') || weapon.rules.includes('ignores-cover')) return undefined;
  return coverSave(game, model, wielders);
}

export function armourHolds(save: number | null, ap: number | null): save is number {
  return save !== null && (ap === null || ap > save);
}

/** A model takes only its best save. */
export function bestSave(game: Game, model: Model, ap: number | null, cover?: TargetNumber): TargetNumber | undefined {
  const { save, invulnerable } = game.profile(model);
  let chosen: TargetNumber | undefined = armourHolds(save, ap) ? { target: save, reasons: ['armour'] } : undefined;
  if (invulnerable !== null && invulnerable < (chosen?.target ?? NO_SAVE)) {
    chosen = { target: invulnerable, reasons: ['invulnerable'] };
  }
  return cover && cover.target < (chosen?.target ?? NO_SAVE) ? cover : chosen;
}

/** Rolls the save, then Feel No Pain. */
export function shrugsOff(game: Game, model: Model, save: TargetNumber | undefined): boolean {
  const roller = forModel(game, model);
  if (save && rollTest(game, 'save', roller, save)) return true;
  if (!hasRule(game, model, 'feel-no-pain')) return false;
  return rollTest(game, 'feel-no-pain', roller, { target: FEEL_NO_PAIN, reasons: [] });
}
