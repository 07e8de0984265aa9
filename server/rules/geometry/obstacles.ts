import { distance, EPSILON, norm, offSegment, shorterThan } from '../../../client-sdk/protocol/measure.ts';
import { type Polygon, signedDistance } from '../../../client-sdk/protocol/polygon.ts';
import type { Circle, Footprint, Point } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { gapToPoint, gapToPolygon, hullPolygon } from './footprint.ts';
import { ENEMY_CLEARANCE, enclose, entryDistance, MARGIN } from './measure.ts';
import { entryShare, passesWithin, polygonOf } from './polygon.ts';
import type { Base, Surroundings } from './types.ts';

/** A wall or base as one mover meets it: a shape that a round mover's centre, or a hull's outline, must stay away from. */
export interface Obstacle extends Point {
  /** Absent for a round base, whose distances run from its centre. */
  polygon: Polygon | undefined;
  base: Base | undefined;
  shunned: boolean;
  /** The least distance at which the mover may pass. */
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
  spend(20 + 2 * (around.solid.length + around.shunned.length));
  const { x, y, r } = reachOf(movers, range);
  const isNear = (base: Base): boolean => shorterThan(base.x - x, base.y - y, base.r + r);
  const { table, walls, solid, shunned, link, over } = around;
  return { table, walls, solid: solid.filter(isNear), shunned: shunned.filter(isNear), link, over };
}

/** From a round mover's centre, or a hull's outline, to a polygon or else a point. */
export function standOff(mover: Footprint, centre: Point, polygon: Polygon | undefined): number {
  if (mover.hull) return polygon ? gapToPolygon(mover, polygon) : gapToPoint(mover, centre);
  return polygon ? signedDistance(mover, polygon) : distance(mover, centre);
}

/** The bases within `range` of the mover and the walls within `wallRange`. */
export function obstaclesFor(mover: Footprint, around: Surroundings, range: number, wallRange: number): Obstacle[] {
  spend(4 * around.walls.length + 2 * (around.solid.length + around.shunned.length));
  const { x, y, r } = mover;
  const { over } = around;
  const own = mover.hull ? 0 : r;
  const obstacles: Obstacle[] = [];
  for (const piece of around.walls) {
    const polygon = polygonOf(piece);
    const apart = norm(x - polygon.x, y - polygon.y) - polygon.r - r;
    if (apart > wallRange + MARGIN) continue;
    const least = apart > 0 ? own : Math.min(own, standOff(mover, polygon, polygon));
    const passing = over ? -Infinity : least;
    obstacles.push({ x: polygon.x, y: polygon.y, polygon, base: undefined, shunned: false, passing, stopping: own });
  }
  const add = (base: Base, shunned: boolean): void => {
    const clearance = shunned ? ENEMY_CLEARANCE : 0;
    if (!shorterThan(x - base.x, y - base.y, r + base.r + clearance + range + 2 * MARGIN)) return;
    const polygon = base.hull && hullPolygon(base, base.hull);
    const touching = polygon ? own : own + base.r;
    const least = Math.min(touching + clearance, standOff(mover, base, polygon));
    const stopping = Math.max(least, touching);
    obstacles.push({ x: base.x, y: base.y, polygon, base, shunned, passing: over ? -Infinity : least, stopping });
  };
  for (const base of around.solid) add(base, false);
  for (const base of around.shunned) add(base, true);
  return obstacles;
}

export function barsPassing(obstacle: Obstacle, a: Point, b: Point): boolean {
  spend(2);
  const { x, y } = a;
  return isBarred(obstacle, offSegment(obstacle.x - x, obstacle.y - y, b.x - x, b.y - y), a, b);
}

/** `off` is how near the move comes to the obstacle's centre. */
function isBarred({ polygon, passing }: Obstacle, off: number, a: Point, b: Point): boolean {
  if (!polygon) return off < passing - EPSILON;
  return off < polygon.r + passing + MARGIN && passesWithin(a, b, polygon, passing);
}

export function barsStopping({ x, y, polygon, stopping }: Obstacle, p: Point): boolean {
  spend(1);
  if (!shorterThan(p.x - x, p.y - y, polygon ? polygon.r + stopping : stopping)) return false;
  return !polygon || signedDistance(p, polygon) < stopping - EPSILON;
}

/** The obstacles that could bar any part of a straight move. */
export function alongside(obstacles: readonly Obstacle[], { x, y }: Point, to: Point): Obstacle[] {
  spend(obstacles.length);
  const dx = to.x - x;
  const dy = to.y - y;
  const near: Obstacle[] = [];
  for (const each of obstacles) {
    const reach = (each.polygon?.r ?? 0) + each.passing + MARGIN;
    if (offSegment(each.x - x, each.y - y, dx, dy) < reach) near.push(each);
  }
  return near;
}

/** Whether an obstacle is plainly too far to one side of a move's line. Most are, and this needs no square root. */
function isWideOf({ x, y, polygon, passing }: Obstacle, a: Point, dx: number, dy: number): boolean {
  spend(1);
  const aside = (x - a.x) * dy - (y - a.y) * dx;
  const reach = (polygon ? polygon.r : 0) + passing + MARGIN;
  return reach <= 0 || aside * aside > reach * reach * (dx * dx + dy * dy);
}

export function isAnyInTheWay(obstacles: readonly Obstacle[], a: Point, b: Point): boolean {
  const from = { x: a.x, y: a.y };
  const dx = b.x - from.x;
  const dy = b.y - from.y;
  for (const obstacle of obstacles) {
    if (isWideOf(obstacle, from, dx, dy)) continue;
    if (isBarred(obstacle, offSegment(obstacle.x - from.x, obstacle.y - from.y, dx, dy), from, b)) return true;
  }
  return false;
}

/** The obstacle that a round base's straight move meets first. */
export function firstInTheWay(obstacles: readonly Obstacle[], a: Point, b: Point): Obstacle | undefined {
  const { x, y } = a;
  const dx = b.x - x;
  const dy = b.y - y;
  let first: Obstacle | undefined;
  let soonest = Infinity;
  const from = { x, y };
  for (const obstacle of obstacles) {
    if (isWideOf(obstacle, from, dx, dy)) continue;
    const off = offSegment(obstacle.x - x, obstacle.y - y, dx, dy);
    if (!isBarred(obstacle, off, a, b)) continue;
    const met = metAfter(obstacle, a, b);
    if (met < soonest) {
      first = obstacle;
      soonest = met;
    }
  }
  return first;
}

/** The corners of an obstacle's polygon, or its centre. */
export function cornersOf({ x, y, polygon }: Obstacle): Point[] {
  return polygon ? polygon.sides.map(({ from }) => from) : [{ x, y }];
}

/** How far a straight move goes before it meets an obstacle that bars it. */
export function metAfter(obstacle: Obstacle, a: Point, b: Point): number {
  const { polygon, passing } = obstacle;
  return polygon ? (entryShare(a, b, polygon, passing) ?? 0) * distance(a, b) : entryDistance(a, b, obstacle, passing);
}
