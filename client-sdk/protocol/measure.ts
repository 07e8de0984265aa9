/**
 * Measures of points and lines, which the referee and the browser share.
 */

import type { Point } from './table.ts';

/** Absorbs floating-point error, so that a limit met exactly is met. */
export const EPSILON = 1e-6;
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

export function within(measured: number, limit: number): boolean {
  return measured <= limit + EPSILON;
}

/** Whether an offset is strictly shorter than `limit`. */
export function shorterThan(dx: number, dy: number, limit: number): boolean {
  const reach = limit - EPSILON;
  return reach > 0 && dx * dx + dy * dy < reach * reach;
}

/** In radians, clockwise from east. */
export function angleTo(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function bearing(from: Point, to: Point): number {
  return (Math.round(angleTo(from, to) / DEGREE) + 360) % 360;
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

export function pathLength(start: Point, path: readonly Point[]): number {
  let length = 0;
  let from = start;
  for (const to of path) {
    length += distance(from, to);
    from = to;
  }
  return length;
}

/** The point at a bearing, not snapped. */
export function along(from: Point, degrees: number, length: number): Point {
  return { x: from.x + Math.cos(degrees * DEGREE) * length, y: from.y + Math.sin(degrees * DEGREE) * length };
}

export const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** The nearest of the eight points to a bearing. */
export function compassPoint(degrees: number): string {
  return COMPASS[Math.round(degrees / 45) % COMPASS.length] ?? 'east';
}
