import type { Model } from '../../../client-sdk/protocol/index.ts';
import { rollTest } from './dice-test.ts';
import type { Game } from './game.ts';
import { forModel } from './rolls.ts';

/** A model that is hurt regains a Wound or Hull Point on this roll. */
export function rollToRecover(game: Game, model: Model, target: number, reasons: readonly string[] = []): void {
  if (model.wounds === game.profile(model).w) return;
  if (rollTest(game, 'regain-wound', forModel(game, model), { target, reasons })) {
    game.changeModel(model, { wounds: model.wounds + 1 });
  }
}
