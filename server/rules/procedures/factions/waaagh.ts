import type { Unit } from '../../../../client-sdk/protocol/index.ts';
import { impose } from '../../core/conditions.ts';
import type { Game } from '../../core/game.ts';
import { presentModels, presentSquads } from '../../core/passengers.ts';
import { choose, yesOrNo } from '../../core/procedure.ts';
import { enemiesOf, modelsOf } from '../../core/squads.ts';
import { hasRule } from '../../effects/asking.ts';
import { leastGap } from '../../geometry/index.ts';
import { procedure } from '../procedure.ts';

/** The default is to call it when a mob is too far off to charge without a Run, and near enough with one. */
const WORTH_IT = { from: 12, to: 18 };

/** In a mission that appoints no Warlord, the list's choice leads; failing that, anyone with the rule. */
function mayCall(game: Game, unit: Unit): boolean {
  const { warlord, suggested } = game.army(unit.army);
  const leader = warlord ?? suggested.warlord;
  return presentModels(game, unit).some(
    (model) => (leader ?? model.id) === model.id && hasRule(game, model, 'rule/waaagh'),
  );
}

export const waaagh = procedure(
  "may, as Warlord, once a game from turn 2, let units that all have 'Ere We Go! Run and still charge",
  {
    *startOfTurn({ game, unit }) {
      const tally = `waaagh-${unit.army}`;
      if (game.state.turn < 2 || game.tally(tally) || !mayCall(game, unit)) return;
      const mobs = presentSquads(game, unit.side).filter((mob) =>
        presentModels(game, mob).every((model) => hasRule(game, model, 'rule/ere-we-go')),
      );
      const enemies = enemiesOf(game, unit).flatMap((enemy) => modelsOf(game, enemy));
      const gaps = mobs.map((mob) => leastGap(presentModels(game, mob), enemies));
      const choice = { prompt: 'Call the Waaagh! now?', options: yesOrNo('Call it', 'Not yet'), unit: unit.id };
      const usual = gaps.some((inches) => inches > WORTH_IT.from && inches <= WORTH_IT.to);
      if (mobs.length === 0 || !(yield* choose(game, unit.seat, { kind: 'call-waaagh', ...choice }, usual))) return;
      game.setTally(tally, 1);
      for (const mob of mobs) impose(game, mob, 'on-the-waaagh', 'end-of-turn');
    },
  },
  {
    uses: ['condition/on-the-waaagh'],
    questions: {
      'call-waaagh': { title: 'Waaagh!', standingOrder: { key: 'waaagh', name: 'Waaagh!', answers: 'automatic' } },
    },
  },
);
