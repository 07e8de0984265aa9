/**
 * Measures of round bases and hulls, which the referee and the browser share.
 */

import { along, angleTo, DEGREE, EPSILON, norm, shorterThan, within } from './measure.ts';
import { type Polygon, polygonGap, sidesOf, signedDistance } from './polygon.ts';
import type { Edge, Footprint, Hull, Point, TableSize } from './table.ts';

/** The `r` of a footprint with this hull, rounded up to a hundredth. */
export function hullRadius({ length, width }: Hull): number {
  return Math.ceil(norm(length, width) * 50 - EPSILON) / 100;
}

/** The radius of the largest circle inside the footprint: half the narrowest gap that it fits through. */
export function innerRadius({ r, hull }: Footprint): number {
  return hull ? Math.min(hull.length, hull.width) / 2 : r;
}

/** Clockwise from the front right corner. */
export function hullCorners({ x, y, facing = 0 }: Point & { facing?: number }, { length, width }: Hull): Point[] {
  const cos = Math.cos(facing * DEGREE) / 2;
  const sin = Math.sin(facing * DEGREE) / 2;
  const corner = (ahead: number, right: number): Point => ({
    x: x + ahead * cos - right * sin,
    y: y + ahead * sin + right * cos,
  });
  return [corner(length, width), corner(-length, width), corner(-length, -width), corner(length, -width)];
}

export function hullPolygon(footprint: Footprint, hull: Hull): Polygon {
  return { x: footprint.x, y: footprint.y, r: footprint.r, sides: sidesOf(hullCorners(footprint, hull)) };
}

/** A hull's corners, or a regular polygon on the rim of a round base. Clockwise, and not snapped. */
export function outlineOf(footprint: Footprint, sides: number = 24): Point[] {
  if (footprint.hull) return hullCorners(footprint, footprint.hull);
  return Array.from({ length: sides }, (_, index) => along(footprint, (360 * index) / sides, footprint.r));
}

/** How far the footprint reaches from its centre, east or west and north or south. */
export function extentOf({ r, hull, facing = 0 }: Footprint): Point {
  if (!hull) return { x: r, y: r };
  const cos = Math.abs(Math.cos(facing * DEGREE)) / 2;
  const sin = Math.abs(Math.sin(facing * DEGREE)) / 2;
  return { x: hull.length * cos + hull.width * sin, y: hull.length * sin + hull.width * cos };
}

/** From the centre to the outline, at a bearing. */
export function radiusAt({ r, hull, facing = 0 }: Footprint, degrees: number): number {
  if (!hull) return r;
  const off = (degrees - facing) * DEGREE;
  return Math.min(hull.length / Math.abs(Math.cos(off)), hull.width / Math.abs(Math.sin(off))) / 2;
}

/** From the outline to a point; negative inside. */
export function gapToPoint(footprint: Footprint, point: Point): number {
  const { hull, facing = 0 } = footprint;
  const dx = point.x - footprint.x;
  const dy = point.y - footprint.y;
  if (!hull) return norm(dx, dy) - footprint.r;
  const cos = Math.cos(facing * DEGREE);
  const sin = Math.sin(facing * DEGREE);
  const ahead = Math.abs(dx * cos + dy * sin) - hull.length / 2;
  const aside = Math.abs(dy * cos - dx * sin) - hull.width / 2;
  return ahead > 0 && aside > 0 ? norm(ahead, aside) : Math.max(ahead, aside);
}

export function gapToPolygon(footprint: Footprint, polygon: Polygon): number {
  const { hull } = footprint;
  return hull ? polygonGap(hullPolygon(footprint, hull), polygon) : signedDistance(footprint, polygon) - footprint.r;
}

/** From outline to outline; negative when they overlap. It is never less than the gap between their circles. */
export function gap(a: Footprint, b: Footprint): number {
  if (a.hull) return b.hull ? gapToPolygon(a, hullPolygon(b, b.hull)) : gapToPoint(a, b) - b.r;
  return b.hull ? gapToPoint(b, a) - a.r : norm(a.x - b.x, a.y - b.y) - a.r - b.r;
}

/** Whether the gap is strictly less than `clearance`. */
export function crowds(a: Footprint, b: Footprint, clearance: number): boolean {
  if (!shorterThan(a.x - b.x, a.y - b.y, a.r + b.r + clearance)) return false;
  // Most hulls that a search tries overlap so far that their inner circles do, which is far cheaper to test.
  if (shorterThan(a.x - b.x, a.y - b.y, innerRadius(a) + innerRadius(b) + clearance)) return true;
  return gap(a, b) < clearance - EPSILON;
}

export function overlaps(a: Footprint, b: Footprint): boolean {
  return crowds(a, b, 0);
}

export function leastGap(as: readonly Footprint[], bs: readonly Footprint[]): number {
  let least = Infinity;
  for (const a of as) {
    const { x, y, r, hull } = a;
    for (const b of bs) {
      const apart = norm(x - b.x, y - b.y) - r - b.r;
      if (apart < least) least = hull || b.hull ? Math.min(least, gap(a, b)) : apart;
    }
  }
  return least;
}

/** Whether every part of a footprint is within `reach` of another's outline. */
export function whollyWithin(footprint: Footprint, reach: number, of: Footprint): boolean {
  if (!footprint.hull) return within(gapToPoint(of, footprint) + footprint.r, reach);
  return outlineOf(footprint).every((corner) => within(gapToPoint(of, corner), reach));
}

export function gapToEdge(footprint: Footprint, edge: Edge, table: TableSize): number {
  const { x, y } = extentOf(footprint);
  switch (edge) {
    case 'north':
      return footprint.y - y;
    case 'east':
      return table.width - footprint.x - x;
    case 'south':
      return table.height - footprint.y - y;
    case 'west':
      return footprint.x - x;
  }
}

/** Degrees, 0-180, between a facing and the line to a point. */
export function offFacing(facing: number, from: Point, to: Point): number {
  const turn = Math.abs(angleTo(from, to) / DEGREE - facing) % 360;
  return Math.min(turn, 360 - turn);
}

/** Degrees from the facing to either edge of the front arc: a hull's diagonals, or else a quarter of the circle. */
export function halfFrontArc(hull: Hull | undefined): number {
  return hull ? Math.atan2(hull.width, hull.length) / DEGREE : 45;
}

/** A point on the line between two arcs is in the one nearer the front. */
export function arcOf(facing: number, from: Point & { hull?: Hull }, to: Point): 'front' | 'side' | 'rear' {
  const off = offFacing(facing, from, to);
  const half = halfFrontArc(from.hull);
  if (within(off, half)) return 'front';
  return within(off, 180 - half) ? 'side' : 'rear';
}
