import { EPSILON, pathLength, shorterThan, within } from '../../../client-sdk/protocol/measure.ts';
import type { Rect } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { onTable, withinArea } from './area.ts';
import { coherencyBreaks, coherencyGap } from './coherency.ts';
import { crowds, gap, overlaps } from './footprint.ts';
import { HullCourse, TABLE_EDGE } from './hull-course.ts';
import { COHERENCY, ENEMY_CLEARANCE, endOf, leastBy, placedAt } from './measure.ts';
import { barsPassing, barsStopping, nearby, type Obstacle, obstaclesFor } from './obstacles.ts';
import { overlapsPiece } from './polygon.ts';
import { stancesFor, sweptGap } from './sweep.ts';
import type { Base, Fault, Moves, Path, Surroundings } from './types.ts';

/**
 * Movers may cross each other, but not end overlapping. With `coherent`, the unit must end
 * coherent or nearer to it than it began. A move in which nobody moves or turns is always legal.
 */
export function checkMoves(
  movers: readonly Base[],
  moves: Moves,
  range: number,
  around: Surroundings,
  coherent: boolean,
): Fault | undefined {
  const moved = movers.filter((mover) => pathLength(mover, moves.get(mover.id) ?? []) !== 0 || turns(mover, moves));
  if (moved.length === 0) return undefined;
  const near = nearby(around, moved, range);
  const ends = movers.map((mover) => endOf(mover, moves));
  for (const mover of moved) {
    const end = endOf(mover, moves);
    const fault = checkPath(mover, moves.get(mover.id) ?? [], end, range, near) ?? checkOverlap(end, ends);
    if (fault) return fault;
  }
  const { link } = around;
  const broken = coherent ? checkCoherency(ends, link) : undefined;
  return broken && coherencyGap(ends, link) >= coherencyGap(movers, link) - EPSILON ? broken : undefined;
}

function turns({ id, hull, facing = 0 }: Base, { facings }: Moves): boolean {
  return hull !== undefined && (facings?.get(id) ?? facing) !== facing;
}

function checkPath(mover: Base, path: Path, end: Base, range: number, around: Surroundings): Fault | undefined {
  const length = pathLength(mover, path);
  if (!within(length, range)) return { base: mover.id, kind: 'too-far', measured: length, limit: range };
  const obstacle = (mover.hull ? barsHull : barsRound)(mover, path, end, around);
  if (obstacle === TABLE_EDGE) return { base: mover.id, kind: 'off-table' };
  return obstacle && describe(obstacle, mover, around.over ? [] : path, end);
}

function barsRound(mover: Base, path: Path, end: Base, around: Surroundings): Obstacle | undefined {
  if (!path.every((to) => onTable(placedAt(mover, to), around.table))) return TABLE_EDGE;
  const length = pathLength(mover, path);
  return obstaclesFor(mover, around, length, length).find(
    (obstacle) => barsStopping(obstacle, end) || path.some((to, i) => barsPassing(obstacle, path[i - 1] ?? mover, to)),
  );
}

function barsHull(mover: Base, path: Path, end: Base, around: Surroundings): Obstacle | undefined {
  const course = new HullCourse(mover, pathLength(mover, path), around);
  let obstacle = course.obstacleAt(end);
  for (const [i, { x, y }] of path.entries()) {
    obstacle ??= course.obstacleOn(path[i - 1] ?? mover, { x, y, facing: end.facing ?? 0 });
  }
  return obstacle;
}

function describe({ base: other, shunned }: Obstacle, mover: Base, path: Path, end: Base): Fault {
  if (!other) return { base: mover.id, kind: 'impassable' };
  if (!shunned) return { base: mover.id, kind: overlaps(end, other) ? 'overlap' : 'blocked', other: other.id };
  const passes = path.map((to, i) =>
    Math.max(...stancesFor(mover, path[i - 1] ?? mover, to, end.facing).map((stance) => sweptGap(stance, to, other))),
  );
  const measured = Math.max(0, Math.min(gap(end, other), ...passes));
  const limit = Math.min(ENEMY_CLEARANCE, gap(mover, other));
  return { base: mover.id, kind: 'too-close', other: other.id, measured, limit };
}

/** The first of the others that is less than `clearance` from the base. */
function firstTooClose(base: Base, others: readonly Base[], clearance: number): Base | undefined {
  spend(others.length);
  const { id, x, y, r } = base;
  for (const other of others) {
    if (!shorterThan(x - other.x, y - other.y, r + other.r + clearance) || other.id === id) continue;
    if (crowds(base, other, clearance)) return other;
  }
  return undefined;
}

function checkCoherency(bases: readonly Base[], limit: number = COHERENCY): Fault | undefined {
  const worst = leastBy(coherencyBreaks(bases, limit), ({ length }) => -length);
  return worst && { base: worst.base.id, kind: 'coherency', measured: worst.length, limit };
}

function checkOverlap(base: Base, others: readonly Base[]): Fault | undefined {
  const other = firstTooClose(base, others, 0);
  return other && { base: base.id, kind: 'overlap', other: other.id };
}

/** Whether one base may be set down here, leaving its own unit aside. */
export function checkSpot(base: Base, around: Surroundings): Fault | undefined {
  if (!onTable(base, around.table)) return { base: base.id, kind: 'off-table' };
  if (around.walls.some((wall) => overlapsPiece(base, wall))) return { base: base.id, kind: 'impassable' };
  const overlap = checkOverlap(base, around.solid);
  if (overlap) return overlap;
  const enemy = firstTooClose(base, around.shunned, ENEMY_CLEARANCE);
  if (!enemy) return undefined;
  const measured = Math.max(0, gap(base, enemy));
  return { base: base.id, kind: 'too-close', other: enemy.id, measured, limit: ENEMY_CLEARANCE };
}

/** Among many bases, a search gathers those near each square of this size once. */
const MANY_BASES = 50;
const CELL = 6;

/** `checkSpot`, for a search that tries many spots with bases no larger than `r`. */
export function freeGround(around: Surroundings, r: number): (base: Base) => boolean {
  if (around.solid.length + around.shunned.length < MANY_BASES) return (base) => !checkSpot(base, around);
  const cells = new Map<number, Surroundings>();
  return (base) => {
    const [column, row] = [Math.round(base.x / CELL), Math.round(base.y / CELL)];
    const key = column * 1000 + row;
    const near = cells.get(key) ?? nearby(around, [{ x: column * CELL, y: row * CELL, r }], CELL * Math.SQRT1_2);
    cells.set(key, near);
    return !checkSpot(base, near);
  };
}

export function checkPlacement(
  placed: readonly Base[],
  area: readonly Rect[],
  around: Surroundings,
): Fault | undefined {
  for (const base of placed) {
    if (onTable(base, around.table) && !withinArea(base, area)) return { base: base.id, kind: 'outside-area' };
    const fault = checkSpot(base, around) ?? checkOverlap(base, placed);
    if (fault) return fault;
  }
  return checkCoherency(placed, around.link);
}
