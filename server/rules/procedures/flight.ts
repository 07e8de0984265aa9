/** Flyers, flying monsters, and the short hops of Jet Packs. */

import { STAYS_ALOFT } from '../attacks/vehicles.ts';
import { incidental, woundAtRandom } from '../attacks/wounds.ts';
import { rollTest } from '../core/dice-test.ts';
import { forModel, forUnit } from '../core/rolls.ts';
import { chooseModeForTurn, setMode } from '../phases/flight/modes.ts';
import { offerThrust } from '../phases/movement/running.ts';
import { HURT_IN_FLIGHT, hurt } from '../units/casualties.ts';
import { procedure } from './procedure.ts';

const GROUNDING_HIT = { strength: 9, ap: 1 };

export const stall = procedure('crashes on a 1 or 2 when it would be Immobilised, and is otherwise Stunned', {
  damage(result) {
    const { game, model, damage } = result;
    if (damage !== 'immobilised') return;
    const survives = rollTest(game, 'stay-aloft', forModel(game, model), STAYS_ALOFT);
    result.damage = survives ? 'stunned' : null;
    if (!survives) hurt(game, model, model.wounds);
  },
});

export const grounding = procedure(
  'is grounded on a 1 or 2 as a phase ends in which it was wounded, and takes a Strength 9 hit',
  {
    endOfPhase({ game, unit }) {
      if (!unit.counters?.[HURT_IN_FLIGHT]) return undefined;
      if (rollTest(game, 'stay-aloft', forUnit(unit), { ...STAYS_ALOFT, reasons: ['wounded in flight'] }))
        return undefined;
      game.announce(`${unit.name} is grounded`);
      setMode(game, unit, false);
      woundAtRandom(game, incidental(game, 'Grounding', GROUNDING_HIT, unit), 1);
      return undefined;
    },
  },
);

export const zoom = procedure(
  'starts in reserve, and Zooms',
  { abilities: () => ({ flies: 'zooming' }), startOfTurn: chooseModeForTurn },
  { uses: ['condition/zooming'] },
);

export const hover = procedure(
  'may Hover for a turn, as a Fast Skimmer, instead of Zooming',
  { abilities: () => ({ otherMode: { name: 'Hovering', condition: 'hovering' } }) },
  { uses: ['condition/hovering'] },
);

export const swoopOrGlide = procedure(
  'either Glides, as Jump, or Swoops in each turn',
  { abilities: () => ({ flies: 'swooping', otherMode: { name: 'Gliding' } }), startOfTurn: chooseModeForTurn },
  { uses: ['condition/swooping'] },
);

export const thrust = procedure('may move 2D6" in the Assault phase if it has not charged or Turbo-boosted', {
  endOfPhase: offerThrust,
});
