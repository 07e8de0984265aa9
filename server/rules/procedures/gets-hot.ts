import type { Model } from '../../../client-sdk/protocol/index.ts';
import { defenceOf, rollDefence } from '../attacks/saves.ts';
import { PLAIN_WOUND } from '../attacks/to-wound.ts';
import { injure } from '../attacks/vehicles.ts';
import { rollTest } from '../core/dice-test.ts';
import type { Game } from '../core/game.ts';
import { forModel } from '../core/rolls.ts';
import { isVehicle } from '../core/squads.ts';
import { hasRule } from '../effects/asking.ts';
import { procedure } from './procedure.ts';

const VENTED = { target: 4, reasons: ['to vent the heat'] };

/** The booklet wounds a Walker like anyone else. */
const mayVent = (game: Game, firer: Model): boolean =>
  isVehicle(game, firer) && (game.rulebook.wholeRules || !hasRule(game, firer, 'unit-type/walker'));

function overheat(game: Game, firer: Model): void {
  game.announce(`${firer.name}'s weapon Gets Hot`);
  if (mayVent(game, firer) && rollTest(game, 'gets-hot', forModel(game, firer), VENTED)) return;
  const lost = rollDefence(game, firer, defenceOf(game, firer, PLAIN_WOUND));
  if (lost > 0) injure(game, firer, null, lost);
}

export const getsHot = procedure(
  'wounds its firer on each To Hit roll of 1, and he may save. A Blast tests on its own D6. A vehicle loses a Hull Point only on a further 1-3, but for a Walker by the booklet',
  {
    handling: () => ({ backfire: { purpose: 'gets-hot', harm: overheat } }),
  },
);
