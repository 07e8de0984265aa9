import type { Model } from '../../../../client-sdk/protocol/index.ts';
import { highest } from '../../core/lists.ts';
import { abilitiesOf } from '../../effects/asking.ts';
import { procedure } from '../procedure.ts';

export const shadowInTheWarp = procedure('has -3 Leadership on its psykers', {
  personal: true,
  leadership(test) {
    const dim = (model: Model): number => (abilitiesOf(test.game, model).mastery > 0 ? 3 : 0);
    const best = (less: typeof dim): number =>
      highest(test.models, (model) => test.game.profile(model).ld - less(model));
    const loss = best(() => 0) - best(dim);
    test.penalise(loss, `-${loss} for shadow in the warp`);
  },
});
