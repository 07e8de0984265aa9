import type { SideId } from '../../../../client-sdk/protocol/index.ts';
import { did, is, record } from '../../core/conditions.ts';
import type { Game } from '../../core/game.ts';
import { at, idsOf } from '../../core/lists.ts';
import { choose, type Procedure } from '../../core/procedure.ts';
import { captainOf } from '../../core/sides.ts';
import { listed } from '../../core/words.ts';
import { closeRanks } from '../../units/casualties.ts';
import { afterAction } from '../../units/ending.ts';
import { type Combat, combats } from './combat.ts';
import { settleCombat } from './results.ts';
import { fightRound } from './round.ts';

export function combatsToFight(game: Game, side: SideId): Combat[] {
  return combats(game).filter(
    (combat) =>
      combat.some((unit) => unit.side === side) &&
      !combat.some((unit) => did(game, unit, 'fought') || is(game, unit, 'held-fast')),
  );
}

function* pickCombat(game: Game, side: SideId, waiting: readonly Combat[]): Procedure<Combat> {
  const options = waiting.map((combat, value) => ({
    value,
    label: listed(combat.map((unit) => unit.name)),
    unit: at(combat, 0).id,
  }));
  const prompt = 'Which combat is fought next?';
  return at(waiting, yield* choose(game, captainOf(game, side), { kind: 'combat', prompt, options }));
}

export function* fightCombats(game: Game, side: SideId): Procedure {
  for (let waiting = combatsToFight(game, side); waiting.length > 0; waiting = combatsToFight(game, side)) {
    const combat = yield* pickCombat(game, side, waiting);
    game.emit({ type: 'combat', units: idsOf(combat) });
    for (const unit of combat) record(game, unit, 'fought');
    yield* settleCombat(game, combat, yield* fightRound(game, combat));
    closeRanks(game);
    yield* afterAction(game);
  }
}

export function recoverFromConcussion(game: Game): void {
  for (const model of game.state.models) {
    if (model.concussed > 0) game.changeModel(model, { concussed: model.concussed - 1 });
  }
}
