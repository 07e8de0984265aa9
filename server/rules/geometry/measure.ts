import type { Circle, Point } from '../../../client-sdk/protocol/table.ts';
import type { Base, Moves, Path } from './types.ts';

export const CONTACT = 0.02;
export const COHERENCY = 2;
export const ENEMY_CLEARANCE = 1;
export const MAX_WAYPOINTS = 16;
/** Absorbs floating-point error, so that a limit met exactly is met. */
export const EPSILON = 1e-6;
/** Room that solvers leave for snapping, which shifts a point by up to 0.0071". */
export const MARGIN = 0.01;
export const DEGREE = Math.PI / 180;

export function snap(n: number): number {
  // Adding zero turns -0 into 0, which survives JSON.
  return Math.round(n * 100) / 100 + 0;
}

export function snapPoint(p: Point): Point {
  return { x: snap(p.x), y: snap(p.y) };
}

// V8 is slow to read a field from objects of many shapes, so the hottest loops read their own and pass numbers.
export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return norm(a.x - b.x, a.y - b.y);
}

/** From edge to edge; negative when the circles overlap. */
export function gap(a: Circle, b: Circle): number {
  return norm(a.x - b.x, a.y - b.y) - a.r - b.r;
}

export function within(measured: number, limit: number): boolean {
  return measured <= limit + EPSILON;
}

export function inContact(a: Circle, b: Circle): boolean {
  return within(gap(a, b), CONTACT);
}

/** Whether an offset is strictly shorter than `limit`. */
export function shorterThan(dx: number, dy: number, limit: number): boolean {
  const reach = limit - EPSILON;
  return reach > 0 && dx * dx + dy * dy < reach * reach;
}

export function closerThan(a: Point, b: Point, limit: number): boolean {
  return shorterThan(a.x - b.x, a.y - b.y, limit);
}

export function overlaps(a: Circle, b: Circle): boolean {
  return shorterThan(a.x - b.x, a.y - b.y, a.r + b.r);
}

export function leastGap(as: readonly Circle[], bs: readonly Circle[]): number {
  let least = Infinity;
  for (const { x, y, r } of as) for (const b of bs) least = Math.min(least, norm(x - b.x, y - b.y) - r - b.r);
  return least;
}

/** The first item with the least score. */
export function leastBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < least) {
      best = item;
      least = value;
    }
  }
  return best;
}

/** A copy, least score first; ties keep their order. */
export function sortedBy<T>(items: readonly T[], score: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, value: score(item) }))
    .sort((a, b) => a.value - b.value)
    .map(({ item }) => item);
}

export function nearest<T extends Circle>(from: Circle, among: readonly T[]): T | undefined {
  return leastBy(among, (other) => gap(from, other));
}

export function centreOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  const count = points.length || 1;
  return snapPoint({ x: x / count, y: y / count });
}

/** A circle that holds all of these. */
export function enclose(circles: readonly Circle[]): Circle {
  const { x, y } = centreOf(circles);
  let r = 0;
  for (const circle of circles) r = Math.max(r, norm(x - circle.x, y - circle.y) + circle.r);
  return { x, y, r };
}

/** In radians, clockwise from east. */
export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** The snapped point at an angle in radians. */
export function polar(from: Point, angle: number, length: number): Point {
  return { x: snap(from.x + Math.cos(angle) * length), y: snap(from.y + Math.sin(angle) * length) };
}

export function bearing(from: Point, to: Point): number {
  return (Math.round(angleTo(from, to) / DEGREE) + 360) % 360;
}

export function project(from: Point, heading: number, length: number): Point {
  return polar(from, heading * DEGREE, length);
}

/** The point `length` along the line from one point through another, not snapped. */
export function towards({ x, y }: Point, to: Point, length: number): Point {
  const dx = to.x - x;
  const dy = to.y - y;
  const whole = norm(dx, dy);
  return whole === 0 ? { x: x + length, y } : { x: x + (dx * length) / whole, y: y + (dy * length) / whole };
}

/** From a point to the segment that runs from the origin to (dx, dy). */
export function offSegment(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  const share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
  return norm(dx * share - x, dy * share - y);
}

export function distanceToSegment(p: Point, { x, y }: Point, b: Point): number {
  return offSegment(p.x - x, p.y - y, b.x - x, b.y - y);
}

/** How far along the line from `a` through `b` it first comes within `reach` of `centre`. */
export function entryDistance(a: Point, b: Point, centre: Point, reach: number): number {
  const length = distance(a, b) || 1;
  const along = ((centre.x - a.x) * (b.x - a.x) + (centre.y - a.y) * (b.y - a.y)) / length;
  const aside = ((centre.x - a.x) * (b.y - a.y) - (centre.y - a.y) * (b.x - a.x)) / length;
  return Math.max(0, along - Math.sqrt(Math.max(0, reach * reach - aside * aside)));
}

export function pathLength(start: Point, path: Path): number {
  let length = 0;
  let from = start;
  for (const to of path) {
    length += distance(from, to);
    from = to;
  }
  return length;
}

/** The distance along the path at which the base first makes contact with the marker. */
export function pathTouches(base: Circle, path: Path, marker: Circle): number | undefined {
  if (inContact(base, marker)) return 0;
  const reach = base.r + marker.r + CONTACT;
  let travelled = 0;
  let from: Point = base;
  for (const to of path) {
    if (within(distanceToSegment(marker, from, to), reach)) return travelled + entryDistance(from, to, marker, reach);
    travelled += distance(from, to);
    from = to;
  }
  return undefined;
}

export function placedAt(base: Base, spot: Point): Base {
  return { id: base.id, x: spot.x, y: spot.y, r: base.r };
}

export function endOf(base: Base, moves: Moves): Base {
  return placedAt(base, moves.get(base.id)?.at(-1) ?? base);
}

/** Degrees, 0-180, between a facing and the line to a point. */
function offFacing(facing: number, from: Point, to: Point): number {
  const turn = Math.abs(angleTo(from, to) / DEGREE - facing) % 360;
  return Math.min(turn, 360 - turn);
}

/** A point on the line between two arcs is in the one nearer the front. */
export function arcOf(facing: number, from: Point, to: Point): 'front' | 'side' | 'rear' {
  const off = offFacing(facing, from, to);
  if (within(off, 45)) return 'front';
  return within(off, 135) ? 'side' : 'rear';
}

/** Whether any part of the target's base lies in the front arc. */
export function reachesFrontArc(walker: Point, facing: number, target: Circle): boolean {
  const range = distance(walker, target);
  if (range <= target.r) return true;
  return within(offFacing(facing, walker, target), 45 + Math.asin(target.r / range) / DEGREE);
}

/** The angle between two sides of a triangle, in radians; NaN if there is no such triangle. */
export function angleBetween(a: number, b: number, opposite: number): number {
  return Math.acos((a * a + b * b - opposite * opposite) / (2 * a * b));
}
