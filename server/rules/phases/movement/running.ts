/** The moves that a unit may make instead of shooting. */
import type { Model, OrderOf, QuestionOf, Unit } from '../../../../client-sdk/protocol/index.ts';
import { ableUnit } from '../../core/abilities.ts';
import { record } from '../../core/conditions.ts';
import type { Game } from '../../core/game.ts';
import { auraOn } from '../../core/leadership.ts';
import type { Plan, Procedure } from '../../core/procedure.ts';
import { forUnit, highestDie, rollTotal } from '../../core/rolls.ts';
import { hasRule, modelsOf } from '../../core/squads.ts';
import { askFreeMove, followCourse, plotCourse } from './free-move.ts';
import { getsUnderWay, pathsOf } from './moves.ts';

export const TURBO_BOOST = 12;
const LONGEST_RUN = 6;
/** Fleet re-rolls a die that is below the average. */
const POOR_ROLL = 3;

export function isFleet(game: Game, models: readonly Model[]): boolean {
  return game.state.going !== 'hard' && models.every((model) => hasRule(game, model, 'fleet'));
}

/** What a Warlord adds to Run and charge rolls. */
export function spurOf(game: Game, models: readonly Model[]): { inches: number; reasons: string[] } {
  const warlord = auraOn(game, models, 'extra-inch');
  return warlord ? { inches: 1, reasons: [`+1 for ${warlord.name}`] } : { inches: 0, reasons: [] };
}

function rollRun(game: Game, unit: Unit): number {
  const models = modelsOf(game, unit);
  const spur = spurOf(game, models);
  const roll = (count: number, ...reasons: string[]): number =>
    rollTotal(game, 'run', forUnit(unit), count, (dice) => highestDie(dice) + spur.inches, [
      ...reasons,
      ...spur.reasons,
    ]).total;
  if (!isFleet(game, models)) return roll(1);
  if (game.state.going === 'easy') return roll(2, 'highest die', 'fleet');
  const first = roll(1);
  return first - spur.inches > POOR_ROLL ? first : roll(1, 're-roll: fleet');
}

function* run(game: Game, unit: Unit, order: OrderOf<'run'>): Procedure {
  record(game, unit, 'ran');
  const range = rollRun(game, unit);
  if (order.towards) followCourse(game, unit, 'run', plotCourse(game, modelsOf(game, unit), order, range));
  else yield* askFreeMove(game, 'run-move', unit, range);
}

const noCharge = (unit: Unit): string[] => [`${unit.name} will neither shoot nor charge this turn`];

export function planRun(game: Game, { seat }: QuestionOf<'shoot'>, order: OrderOf<'run'>): Plan {
  const unit = ableUnit(game, seat, order.unit, 'run');
  const movers = modelsOf(game, unit);
  return {
    preview: () => ({ paths: pathsOf(plotCourse(game, movers, order, LONGEST_RUN).moves), warnings: noCharge(unit) }),
    carryOut: () => run(game, unit, order),
  };
}

export function planTurboBoost(game: Game, { seat, exit }: QuestionOf<'shoot'>, order: OrderOf<'turbo-boost'>): Plan {
  const unit = ableUnit(game, seat, order.unit, 'turbo-boost');
  const course = plotCourse(game, modelsOf(game, unit), order, TURBO_BOOST, exit);
  return {
    preview: () => ({ paths: pathsOf(course.moves), warnings: noCharge(unit) }),
    carryOut: () => {
      record(game, unit, 'boosted');
      if (getsUnderWay(game, unit)) followCourse(game, unit, 'turbo-boost', course);
      return undefined;
    },
  };
}
