import { EPSILON, snap } from '../../../client-sdk/protocol/measure.ts';
import { beyond } from '../../../client-sdk/protocol/polygon.ts';
import type { Footprint, Point, Rect, TableSize } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { extentOf, hullRadius, outlineOf, overlaps } from './footprint.ts';
import { closerThan } from './measure.ts';
import { polygonOf } from './polygon.ts';

export function wholeTable(table: TableSize): Rect {
  return { x: 0, y: 0, width: table.width, height: table.height };
}

function isInside(footprint: Footprint, corners: readonly Point[]): boolean {
  spend(footprint.hull ? 20 : 5);
  const [points, r] = footprint.hull ? [outlineOf(footprint), 0] : [[footprint], footprint.r];
  return polygonOf({ corners }).sides.every((side) => points.every((point) => beyond(side, point) + r <= EPSILON));
}

function fitsRect(footprint: Footprint, rect: Rect): boolean {
  spend(footprint.hull ? 8 : 2);
  const { x, y } = footprint;
  const extent = extentOf(footprint);
  const across = extent.x - EPSILON;
  const down = extent.y - EPSILON;
  if (rect.corners && !isInside(footprint, rect.corners)) return false;
  return (
    x >= rect.x + across && y >= rect.y + down && x <= rect.x + rect.width - across && y <= rect.y + rect.height - down
  );
}

export function onTable(footprint: Footprint, table: TableSize): boolean {
  return fitsRect(footprint, wholeTable(table));
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The snapped limits for the centre of a base that must stay inside the rectangle. */
export function centreBounds(rect: Rect, footprint: Footprint): Bounds {
  const { x, y } = extentOf(footprint);
  const up = (n: number): number => Math.ceil(n * 100 - EPSILON) / 100;
  return {
    left: up(rect.x + x),
    top: up(rect.y + y),
    right: -up(x - rect.x - rect.width),
    bottom: -up(y - rect.y - rect.height),
  };
}

function clamp(p: Point, { left, top, right, bottom }: Bounds): Point {
  return { x: Math.min(Math.max(p.x, left), right), y: Math.min(Math.max(p.y, top), bottom) };
}

/** The snapped point within the bounds that is nearest to `p`. */
export function nearestWithin(p: Point, bounds: Bounds): Point {
  const { x, y } = clamp(p, bounds);
  return { x: snap(x), y: snap(y) };
}

/** Whether the footprint is wholly inside the union of the rectangles. */
export function withinArea(footprint: Footprint, area: readonly Rect[]): boolean {
  if (area.some((rect) => fitsRect(footprint, rect))) return true;
  if (area.length === 1) return false;
  const { x, y, r } = footprint;
  let uncovered: Bounds[] = [{ left: x - r, top: y - r, right: x + r, bottom: y + r }];
  for (const rect of area) uncovered = uncovered.flatMap((box) => subtract(box, rect));
  return !uncovered.some((box) => overlapsBox(footprint, box));
}

function overlapsBox(footprint: Footprint, box: Bounds): boolean {
  if (!closerThan(footprint, clamp(footprint, box), footprint.r)) return false;
  if (!footprint.hull) return true;
  const hull = { length: box.right - box.left, width: box.bottom - box.top };
  return overlaps(footprint, { x: box.left + hull.length / 2, y: box.top + hull.width / 2, r: hullRadius(hull), hull });
}

function subtract(box: Bounds, rect: Rect): Bounds[] {
  spend(20);
  const { x: left, y: top } = clamp(rect, box);
  const { x: right, y: bottom } = clamp({ x: rect.x + rect.width, y: rect.y + rect.height }, box);
  return [
    { ...box, right: left },
    { ...box, left: right },
    { left, right, top: box.top, bottom: top },
    { left, right, top: bottom, bottom: box.bottom },
  ].filter((part) => part.right - part.left > EPSILON && part.bottom - part.top > EPSILON);
}
