import { distance, distanceToSegment, EPSILON, snapPoint } from '../../../client-sdk/protocol/measure.ts';
import { beyond, convexOutline, type Polygon, type Side } from '../../../client-sdk/protocol/polygon.ts';
import type { Footprint, Point } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { outlineOf } from './footprint.ts';
import { leastBy, MARGIN, polar, towards } from './measure.ts';
import { polygonOf, turnBetween } from './polygon.ts';

/** Where a mover's centre would be too near a shape: a convex polygon, or a point, grown by `radius`. */
export interface Zone {
  /** It has no sides if it is a point. */
  core: Polygon;
  radius: number;
}

/** The polygon within which a mover's centre would put it, at its facing, on the shape with these corners. */
export function grownBy(mover: Footprint, corners: readonly Point[]): Polygon {
  spend(corners.length * (mover.hull ? 120 : 1));
  const offsets = mover.hull && outlineOf({ ...mover, x: 0, y: 0 });
  const grown = offsets && corners.flatMap(({ x, y }) => offsets.map((by) => ({ x: x + by.x, y: y + by.y })));
  return polygonOf({ corners: grown ? convexOutline(grown) : [...corners] });
}

/** Spots on its rim leave just over `clearance` between the mover and the other. */
export function zoneRound(mover: Footprint, other: Footprint, clearance: number = 0): Zone {
  const radius = (mover.hull ? 0 : mover.r) + (other.hull ? 0 : other.r) + clearance + MARGIN;
  return { core: grownBy(mover, other.hull ? outlineOf(other) : [other]), radius };
}

function offSide({ from, to, nx, ny }: Side, along: number, out: number): Point {
  spend(5);
  const { x, y } = towards(from, to, along);
  return snapPoint({ x: x + nx * out, y: y + ny * out });
}

/** The point of a polygon's outline that is nearest to `p`, not snapped; its centre if it has no sides. */
export function nearestOn(polygon: Polygon, p: Point): Point {
  const side = leastBy(polygon.sides, ({ from, to }) => distanceToSegment(p, from, to));
  if (!side) return polygon;
  const { from, to, nx, ny } = side;
  const along = (p.y - from.y) * nx - (p.x - from.x) * ny;
  return towards(from, to, Math.min(Math.max(along, 0), distance(from, to)));
}

export function nearestOnRim({ core, radius }: Zone, p: Point): Point {
  const foot = nearestOn(core, p);
  const side = leastBy(core.sides, (each) => -beyond(each, p));
  if (!side || beyond(side, p) > EPSILON) return snapPoint(towards(foot, p, radius));
  return offSide(side, distance(side.from, foot), radius);
}

/** Spots all round the rim, at most `step` apart. */
export function spotsOnRim({ core, radius }: Zone, step: number): Point[] {
  const spots: Point[] = [];
  const addArc = (centre: Point, from: number, sweep: number): void => {
    for (let turn = 0; turn < sweep; turn += step / radius) spots.push(polar(centre, from + turn, radius));
  };
  if (core.sides.length === 0) addArc(core, 0, 2 * Math.PI);
  core.sides.forEach((side, index) => {
    const last = core.sides.at(index - 1) ?? side;
    addArc(side.from, Math.atan2(last.ny, last.nx), turnBetween(last, side));
    const length = distance(side.from, side.to);
    for (let along = 0; along < length; along += step) spots.push(offSide(side, along, radius));
  });
  return spots;
}
