import type { Circle, Point } from '../../../client-sdk/protocol/table.ts';
import {
  closerThan,
  distance,
  distanceToSegment,
  ENEMY_CLEARANCE,
  EPSILON,
  enclose,
  entryDistance,
  MARGIN,
  overlaps,
} from './measure.ts';
import { entryShare, type Polygon, passesWithin, polygonOf, signedDistance } from './polygon.ts';
import type { Base, Surroundings } from './types.ts';

/** A wall or base as one moving base meets it: a shape that the mover's centre must stay away from. */
export interface Obstacle extends Point {
  /** Absent for a base, whose distances run from its centre. */
  wall: Polygon | undefined;
  base: Base | undefined;
  shunned: boolean;
  /** The least distance at which the mover's centre may pass. */
  passing: number;
  /** The least distance at which it may stop. */
  stopping: number;
}

/** The circle outside which nothing can hinder bases that move up to `range`. */
export function reachOf(movers: readonly Circle[], range: number): Circle {
  const { x, y, r } = enclose(movers);
  return { x, y, r: r + range + ENEMY_CLEARANCE + MARGIN };
}

/** Only what bases moving up to `range` could meet. Walls are all kept, for planning beyond the move. */
export function nearby(around: Surroundings, movers: readonly Circle[], range: number): Surroundings {
  const reach = reachOf(movers, range);
  const isNear = (base: Base): boolean => overlaps(reach, base);
  return { ...around, solid: around.solid.filter(isNear), shunned: around.shunned.filter(isNear) };
}

/** The bases within `range` of the mover and the walls within `wallRange`. */
export function obstaclesFor(mover: Circle, around: Surroundings, range: number, wallRange: number): Obstacle[] {
  const obstacles: Obstacle[] = [];
  for (const piece of around.walls) {
    const wall = polygonOf(piece);
    const apart = distance(mover, wall) - wall.r - mover.r;
    if (apart > wallRange + MARGIN) continue;
    const passing = apart > 0 ? mover.r : Math.min(mover.r, signedDistance(mover, wall));
    obstacles.push({ x: wall.x, y: wall.y, wall, base: undefined, shunned: false, passing, stopping: mover.r });
  }
  const add = (base: Base, shunned: boolean): void => {
    const touching = mover.r + base.r;
    const wanted = shunned ? touching + ENEMY_CLEARANCE : touching;
    if (!closerThan(mover, base, wanted + range + 2 * MARGIN)) return;
    const passing = Math.min(wanted, distance(mover, base));
    const stopping = Math.max(passing, touching);
    obstacles.push({ x: base.x, y: base.y, wall: undefined, base, shunned, passing, stopping });
  };
  for (const base of around.solid) add(base, false);
  for (const base of around.shunned) add(base, true);
  return obstacles;
}

export function barsPassing(obstacle: Obstacle, a: Point, b: Point): boolean {
  const { x, y, wall, passing } = obstacle;
  const reach = wall ? wall.r + passing : passing;
  if ((a.x < x - reach && b.x < x - reach) || (a.x > x + reach && b.x > x + reach)) return false;
  if ((a.y < y - reach && b.y < y - reach) || (a.y > y + reach && b.y > y + reach)) return false;
  return wall ? passesWithin(a, b, wall, passing) : distanceToSegment(obstacle, a, b) < passing - EPSILON;
}

export function barsStopping(obstacle: Obstacle, p: Point): boolean {
  const { wall, stopping } = obstacle;
  if (!wall) return closerThan(p, obstacle, stopping);
  return closerThan(p, obstacle, wall.r + stopping) && signedDistance(p, wall) < stopping - EPSILON;
}

/** The obstacle that a straight move meets first. */
export function firstInTheWay(obstacles: readonly Obstacle[], a: Point, b: Point): Obstacle | undefined {
  let first: Obstacle | undefined;
  let soonest = Infinity;
  for (const obstacle of obstacles) {
    if (!barsPassing(obstacle, a, b)) continue;
    const met = obstacle.wall
      ? (entryShare(a, b, obstacle.wall, obstacle.passing) ?? 0) * distance(a, b)
      : entryDistance(a, b, obstacle, obstacle.passing);
    if (met < soonest) {
      first = obstacle;
      soonest = met;
    }
  }
  return first;
}
