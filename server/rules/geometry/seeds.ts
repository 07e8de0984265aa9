import { bearing, distance, snapPoint } from '../../../client-sdk/protocol/measure.ts';
import type { Circle, Footprint, Point, Rect } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { centreBounds, nearestWithin } from './area.ts';
import { hullPolygon } from './footprint.ts';
import { ENEMY_CLEARANCE, MARGIN, sortedBy } from './measure.ts';
import { polygonOf } from './polygon.ts';
import type { Surroundings } from './types.ts';
import { grownBy, spotsOnRim, zoneRound } from './zone.ts';

export const SEED_STEP = 0.5;
/** How far apart a hull tries places against an obstacle. */
const SNUG_STEP = 0.25;

/** Places for the first base, nearest the anchor first. The grid is laid out in widening bands, as it is needed. */
export function* seeds(anchor: Point, area: readonly Rect[], first: Footprint): Generator<Point> {
  const toAnchor = (point: Point): number => distance(point, anchor);
  const limits = area.map((rect) => centreBounds(rect, first));
  const closest = sortedBy([snapPoint(anchor), ...limits.map((bounds) => nearestWithin(anchor, bounds))], toAnchor);
  const furthest = Math.max(
    ...area.map(({ x, y, width, height }) => toAnchor({ x, y }) + distance({ x: 0, y: 0 }, { x: width, y: height })),
  );
  // The anchor itself, and each rectangle's nearest spot, take their turn among the grid's points.
  for (let inner = 0, outer = MARGIN; inner <= furthest; inner = outer, outer = outer * 1.5 + 1) {
    const band = [...closest];
    for (const { left, top, right, bottom } of limits) {
      const rows = gridLines(top, bottom, anchor.y, outer);
      for (const x of gridLines(left, right, anchor.x, outer)) for (const y of rows) band.push({ x, y });
    }
    spend(4 * band.length);
    const inBand = band.filter((point) => toAnchor(point) >= inner && toAnchor(point) < outer);
    for (const point of sortedBy(inBand, toAnchor)) yield snapPoint(point);
  }
}

/**
 * The seeds of one anchor and area, for formations that are laid out in turn on ground that only fills up.
 * A seed that had no room for one leader has none for the next of that shape, so it is never tried again.
 */
export class OpenSeeds {
  readonly #byShape = new Map<string, { open: Set<Point>; untried: Iterator<Point> }>();

  *for(leader: Footprint, all: Iterator<Point>, hasRoom: (seed: Point) => boolean): Generator<Point> {
    const shape = JSON.stringify([leader.r, leader.hull, leader.facing]);
    const { open, untried } = this.#byShape.get(shape) ?? { open: new Set<Point>(), untried: all };
    this.#byShape.set(shape, { open, untried });
    for (const seed of open) {
      if (hasRoom(seed)) yield seed;
      else open.delete(seed);
    }
    for (let next = untried.next(); !next.done; next = untried.next()) {
      if (!hasRoom(next.value)) continue;
      open.add(next.value);
      yield next.value;
    }
  }
}

/** The grid's lines from `low` to `high`, both included, that lie within `reach` of `centre`. */
function gridLines(low: number, high: number, centre: number, reach: number): number[] {
  const lines: number[] = [];
  for (let line = low; line < high + SEED_STEP; line += SEED_STEP) {
    const kept = Math.min(line, high);
    if (Math.abs(kept - centre) <= reach) lines.push(kept);
  }
  return lines;
}

function reachesArea({ x, y, r }: Circle, area: readonly Rect[]): boolean {
  return area.some(
    (rect) => x + r > rect.x && x - r < rect.x + rect.width && y + r > rect.y && y - r < rect.y + rect.height,
  );
}

/** Places hard against a wall or base, which find the slots that are too tight for the grid. */
export function snugSeeds(first: Footprint, area: readonly Rect[], around: Surroundings): Point[] {
  const margin = ENEMY_CLEARANCE + MARGIN;
  const isNear = ({ x, y, r }: Circle): boolean => reachesArea({ x, y, r: r + margin }, area);
  const walls = around.walls.filter((wall) => isNear(polygonOf(wall)));
  const zones = [
    ...walls.map(({ corners }) => ({ core: grownBy(first, corners), radius: (first.hull ? 0 : first.r) + MARGIN })),
    ...around.solid.filter(isNear).map((base) => zoneRound(first, base)),
    ...around.shunned.filter(isNear).map((base) => zoneRound(first, base, ENEMY_CLEARANCE)),
  ];
  return zones.flatMap((zone) => spotsOnRim(zone, SNUG_STEP));
}

/** The turns, in whole degrees, that lay a hull along a side of a wall or another hull in the area. */
export function turnsToLieAlong({ facing = 0 }: Footprint, area: readonly Rect[], around: Surroundings): number[] {
  const hulls = [...around.solid, ...around.shunned].flatMap((base) => (base.hull ? hullPolygon(base, base.hull) : []));
  return [...around.walls.map(polygonOf), ...hulls]
    .filter((polygon) => reachesArea(polygon, area))
    .flatMap(({ sides }) => sides.map(({ from, to }) => (bearing(from, to) - facing + 360) % 180));
}
