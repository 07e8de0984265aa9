import type { Model, Unit } from '../../../client-sdk/protocol/index.ts';
import type { Attack } from '../attacks/attack.ts';
import { resolveHits } from '../attacks/hits.ts';
import { incidental, woundAtRandom } from '../attacks/wounds.ts';
import { impose, is } from '../core/conditions.ts';
import type { Game } from '../core/game.ts';
import { times, unique } from '../core/lists.ts';
import type { Option, Procedure } from '../core/procedure.ts';
import { choose } from '../core/procedure.ts';
import { forModel, rollD3 } from '../core/rolls.ts';
import { squadOf, vehicleOf } from '../core/squads.ts';
import { isAirborne } from '../units/qualities.ts';
import { procedure } from './procedure.ts';

/** A vehicle has no Strength of its own. */
const VEHICLE_STRENGTH = 7;

function* strike(game: Game, model: Model, target: Unit): Procedure {
  game.announce(`${model.name} makes a Vector Strike on ${target.name}`);
  const hits = isAirborne(game, target) ? rollD3(game, 'vector-strike', forModel(game, model)) : 1;
  const claws = { strength: game.profile(model).s || VEHICLE_STRENGTH, ap: 2, rules: ['ignores-cover'] };
  const attack: Attack = {
    ...incidental(game, 'Vector Strike', claws, target, [model]),
    side: game.sideOf(model),
    arc: 'side',
  };
  if (vehicleOf(game, target)) yield* resolveHits(game, attack, times(hits, model));
  else woundAtRandom(game, attack, hits);
  const unit = game.unit(model.unit);
  if (!is(game, unit, 'vector-struck')) impose(game, unit, 'vector-struck', 'end-of-turn');
}

export const vectorStrike = procedure(
  'may hit one unit that it flew over, at its own Strength and AP2, in place of one weapon; D3 times if that unit flies too',
  {
    *overflew({ game, model, passed }) {
      const targets = unique(passed.map((each) => squadOf(game, each)));
      const options: Option<number | false>[] = targets.map(({ id, name }) => ({ value: id, label: name, unit: id }));
      options.push({ value: false, label: 'Nobody' });
      const prompt = `Whom does ${model.name} hit with a Vector Strike? It will fire one weapon fewer.`;
      const picked = yield* choose(game, game.unit(model.unit).seat, {
        kind: 'vector-strike',
        prompt,
        options,
        unit: model.unit,
      });
      if (picked !== false) yield* strike(game, model, game.unit(picked));
    },
  },
  {
    uses: ['condition/vector-struck'],
    questions: {
      'vector-strike': {
        title: 'Vector Strike',
        standingOrder: { key: 'flyovers', name: 'Bombs and Vector Strikes', answers: 'optional' },
      },
    },
  },
);
