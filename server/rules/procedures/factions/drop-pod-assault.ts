import type { Unit } from '../../../../client-sdk/protocol/index.ts';
import type { Game } from '../../core/game.ts';
import { choose, yesOrNo } from '../../core/procedure.ts';
import { rosterOf } from '../../core/squads.ts';
import { hasRule } from '../../effects/asking.ts';
import { hasReserves, holdBack } from '../../phases/deployment/holding-back.ts';
import { procedure } from '../procedure.ts';

function podsOf(game: Game, { army }: Unit): Unit[] {
  return game.state.units.filter(
    (unit) => unit.army === army && hasRule(game, rosterOf(game, unit), 'rule/drop-pod-assault'),
  );
}

export const dropPodAssault = procedure(
  'Deep Strikes wherever there are reserves, and half of an army’s pods land on turn 1',
  {
    muster({ game, unit }): undefined {
      if (hasReserves(game, unit.side)) holdBack(game, unit, 'deep-strike');
    },
    *inReserve(moment) {
      const { game, unit } = moment;
      if (game.state.turn > 1) return;
      const [pods, tally] = [podsOf(game, unit), `first-wave-${unit.army}`];
      const places = Math.ceil(pods.length / 2) - game.tally(tally);
      const options = yesOrNo('Land now', 'Wait').slice(0, places < pods.length - pods.indexOf(unit) ? 2 : 1);
      const prompt = `Is ${unit.name} in the first wave? ${places} more must be.`;
      moment.now =
        places > 0 && (yield* choose(game, unit.seat, { kind: 'first-wave', prompt, options, unit: unit.id }));
      if (moment.now) game.setTally(tally, game.tally(tally) + 1);
    },
  },
  { questions: { 'first-wave': { title: 'Drop Pod Assault' } } },
);
