import type { DecisionOf, Edge, FreeMoveKind, Point, Unit } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../../rules/core/game.ts';
import { at } from '../../rules/core/lists.ts';
import { modelsOf, modelsOnTable, partsOf, vehicleOf } from '../../rules/core/squads.ts';
import { bearing, centreOf, nearest, project, snapPoint } from '../../rules/geometry/index.ts';
import type { Route } from '../../rules/phases/movement/free-move.ts';
import type { Ideas } from '../bot.ts';
import type { Whim } from './whim.ts';

/** Mostly the enemy, so that games come to blows. */
export function destination(game: Game, unit: Unit, whim: Whim): Point {
  const { objectives, table } = game.state;
  const enemies = modelsOnTable(game).filter((model) => game.sideOf(model) !== unit.side);
  if (objectives.length > 0 && whim.chance(0.25)) return snapPoint(whim.pick(objectives));
  if (enemies.length === 0 || whim.chance(0.2)) return whim.inside({ x: 0, y: 0, ...table });
  const closest = whim.chance(0.7) ? nearest({ ...centreOf(modelsOf(game, unit)), r: 0 }, enemies) : undefined;
  return whim.near(closest ?? whim.pick(enemies), 3);
}

/** Sometimes exact paths, which may well be illegal; then an intent. */
export function* routes(game: Game, unit: Unit, range: number, exit: Edge | undefined, whim: Whim): Iterable<Route> {
  if (exit && whim.chance(0.5)) yield { exit: true };
  const towards = destination(game, unit, whim);
  const facing = vehicleOf(game, unit) && whim.chance(0.3) ? { facing: whim.bearing() } : {};
  if (whim.chance(0.25)) {
    const models = modelsOf(game, unit);
    const heading = bearing(centreOf(models), towards);
    const leg = (range / 2) * (0.5 + whim.fraction() * 0.49);
    const swerve = whim.below(61) - 30;
    const paths = models.map((model) => {
      const bend = project(model, heading + swerve, leg);
      return { model: model.id, path: [bend, project(bend, heading - swerve, leg)].map(snapPoint) };
    });
    yield { paths, ...facing };
  }
  yield { towards, ...facing };
}

export function* moves(game: Game, { units, ranges, exit }: DecisionOf<'move'>, whim: Whim): Ideas {
  for (const id of whim.shuffled(units)) {
    const unit = game.unit(id);
    if (unit.joined !== null && !whim.chance(0.1)) continue;
    const characters = partsOf(game, unit).slice(1);
    const party = characters.length > 0 && whim.chance(0.05) ? { without: [whim.pick(characters).id] } : {};
    if (whim.chance(0.1)) yield { type: 'move', unit: id };
    if (whim.chance(0.05)) yield { type: 'brave-terrain', unit: id, ...party };
    for (const route of routes(game, unit, at(ranges, units.indexOf(id)), exit, whim)) {
      yield { type: 'move', unit: id, ...route, ...party };
    }
  }
}

export function* freeMoves(game: Game, { unit, range, exit }: DecisionOf<FreeMoveKind>, whim: Whim): Ideas {
  if (whim.chance(0.1)) return;
  for (const route of routes(game, game.unit(unit), range, exit, whim)) yield { type: 'move', unit, ...route };
}
