import type { Model, Unit } from '../../../../client-sdk/protocol/index.ts';
import { incidental, woundAtRandom } from '../../attacks/wounds.ts';
import { rollAmount } from '../../core/amounts.ts';
import type { Game } from '../../core/game.ts';
import { forUnit, rollDie } from '../../core/rolls.ts';
import { isLocked, modelsOf } from '../../core/squads.ts';
import { leads } from '../../units/qualities.ts';
import { procedure } from '../procedure.ts';

const MOB = 10;

/** The models who pay for the unit's holding, by the die; undefined if it breaks. */
function victims(game: Game, unit: Unit, die: number): readonly Model[] | undefined {
  const models = modelsOf(game, unit);
  if (die === 1) return isLocked(game, unit) ? [] : undefined;
  if (die > 3) return models.length >= MOB ? models : undefined;
  return models.some((model) => leads(game, model)) ? models.filter((model) => !leads(game, model)) : undefined;
}

export const mobRule = procedure(
  'passes a failed Morale or Pinning test on a 1 if in combat; or on 2-3 with a character, or 4-6 with ten models, at the cost of D6 Strength 4 hits',
  {
    failedLeadership(failure) {
      const { game, unit, purpose } = failure;
      if (purpose !== 'morale' && purpose !== 'pinning') return;
      const among = victims(game, unit, rollDie(game, 'mob-rule', forUnit(unit)));
      if (!among) return;
      failure.holds = true;
      game.announce(`Mob Rule keeps ${unit.name} in the fight`);
      if (among.length === 0) return;
      const hits = rollAmount(game, 'hits', forUnit(unit), { dice: 1, sides: 6, plus: 0 }, 'mob rule');
      woundAtRandom(game, incidental(game, 'Mob Rule', {}, unit), hits, among);
    },
  },
);
