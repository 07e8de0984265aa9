import type { DecisionOf, PlacementKind, Point, Rect, Unit } from '../../../client-sdk/protocol/index.ts';
import { best, sum } from '../../rules/core/lists.ts';
import { isIndependentCharacter, rosterOf } from '../../rules/core/squads.ts';
import {
  bearing,
  centreOf,
  distance,
  leastGap,
  overlapsPiece,
  project,
  snapPoint,
} from '../../rules/geometry/index.ts';
import type { Ideas } from '../bot.ts';
import { NO_COVER } from './firepower.ts';
import type { Survey } from './survey.ts';

const GRID = 2;
/** How many inches further from the fight a squad will stand for each pip of cover, and to keep clear of friends. */
export const DEPLOYING = { cover: 1.5, crowding: 3 };

function gridOver({ x, y, width, height }: Rect): Point[] {
  const steps = (start: number, length: number): number[] => {
    const count = Math.max(1, Math.floor(length / GRID));
    return Array.from({ length: count }, (_, index) => start + (length * (index + 0.5)) / count);
  };
  return steps(x, width).flatMap((across) => steps(y, height).map((down) => snapPoint({ x: across, y: down })));
}

/** Where the fight will be. */
function focusOf({ game, enemies }: Survey): Point {
  const { objectives, table } = game.state;
  return (
    objectives[0] ??
    (enemies.length > 0 ? centreOf(enemies.map(({ centre }) => centre)) : { x: table.width / 2, y: table.height / 2 })
  );
}

function placeFor(survey: Survey, unit: Unit, area: readonly Rect[]): Point | undefined {
  const { game, friends } = survey;
  const focus = focusOf(survey);
  if (isIndependentCharacter(game, unit)) {
    const guards = friends.filter((friend) => friend.unit.seat === unit.seat && friend.models.length > 1);
    const guard = best(guards, ({ points, pace }) => points / pace);
    if (guard) return project(guard.centre, bearing(focus, guard.centre), 1.5);
  }
  const r = Math.sqrt(sum(rosterOf(game, unit), (model) => (2 * model.r) ** 2)) * 0.7;
  const standing = friends.flatMap(({ models }) => models);
  const onFoot = rosterOf(game, unit).every((model) => game.profile(model).type === 'infantry');
  return best(area.flatMap(gridOver), (point) => {
    const pieces = game.state.terrain.filter((piece) => overlapsPiece({ ...point, r: 0.5 }, piece));
    if (pieces.some(({ impassable }) => impassable)) return -Infinity;
    const cover = NO_COVER - Math.min(NO_COVER, ...pieces.map((piece) => piece.cover ?? NO_COVER));
    const crowding = Math.max(0, 0.5 - leastGap([{ ...point, r }], standing));
    return (onFoot ? cover : -cover) * DEPLOYING.cover - crowding * DEPLOYING.crowding - distance(point, focus);
  });
}

/** The dearest squads get the best places, and characters follow their bodyguards. The referee picks safe Deep Strikes. */
export function* placements(survey: Survey, { kind, units, area }: DecisionOf<PlacementKind>): Ideas {
  if (kind === 'deep-strike' || kind === 'misplace') return;
  const { game } = survey;
  const unit = best(
    units.map((id) => game.unit(id)),
    (each) => (isIndependentCharacter(game, each) ? -1 : each.points),
  );
  const at = unit && placeFor(survey, unit, area);
  if (at) yield { type: 'deploy', unit: unit.id, at };
}
