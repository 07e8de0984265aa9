import type { DecisionOf, PlacementKind } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../../rules/core/game.ts';
import { judge } from '../../rules/referee/judge.ts';
import { firstLegal, type Ideas } from '../bot.ts';
import type { Whim } from './whim.ts';

export function* placements(game: Game, decision: DecisionOf<PlacementKind>, whim: Whim): Ideas {
  if (decision.area.length === 0 || whim.chance(0.1)) return;
  const unit = whim.pick(decision.units);
  const facing = whim.chance(0.2) ? { facing: whim.bearing() } : {};
  const at = whim.inside(whim.pick(decision.area));
  const order = firstLegal(game, decision, [{ type: 'deploy', unit, at, ...facing }]);
  const positions =
    order !== decision.default && whim.chance(0.25) && judge(game, decision, order).preview?.().positions;
  if (positions) yield { type: 'deploy', unit, positions: [...positions], ...facing };
  yield order;
}

export function* specialists({ count, models, skills }: DecisionOf<'specialists'>, whim: Whim): Ideas {
  const categories = [...whim.shuffled(Object.values(skills).filter((each) => each.length > 0))];
  const picks = [...whim.shuffled(models)].slice(0, count).flatMap((model, index) => {
    const category = categories[index];
    return category ? [{ model, skill: whim.pick(category) }] : [];
  });
  yield { type: 'specialists', picks };
}

export function* outflankers({ most, units }: DecisionOf<'outflank'>, whim: Whim): Ideas {
  yield { type: 'outflank', units: [...whim.shuffled(units)].slice(0, whim.below(most + 1)) };
}
