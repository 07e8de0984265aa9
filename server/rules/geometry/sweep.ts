/**
 * The ground that a footprint covers as it moves.
 *
 * A hull turns freely, on the spot, at its start and at every waypoint. It covers each leg at one facing:
 * along the leg, as it began the move, or as it ends it. The leg is clear if the whole hull clears it at
 * any of the three, and the hull may end at any facing at which it fits.
 */

import {
  angleTo,
  DEGREE,
  distance,
  distanceToSegment,
  EPSILON,
  norm,
  within,
} from '../../../client-sdk/protocol/measure.ts';
import { type Polygon, polygonGap, sidesOf } from '../../../client-sdk/protocol/polygon.ts';
import type { Footprint, Point, TerrainPiece } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { gap, gapToPolygon, outlineOf } from './footprint.ts';
import { CONTACT, entryDistance, inContact, sortedBy, towards } from './measure.ts';
import { overlapsPiece, passesWithin, polygonOf } from './polygon.ts';
import type { Path } from './types.ts';

/** Halvings that find a first touch to well within a hundredth. */
const HALVINGS = 30;

/** The footprint at the start of a leg, at each facing at which it may cover it. Along the leg comes first. */
export function stancesFor(mover: Footprint, from: Point, to: Point, endFacing?: number): Footprint[] {
  spend(mover.hull ? 20 : 2);
  const { r, hull, facing = 0 } = mover;
  const { x, y } = from;
  if (!hull) return [{ x, y, r }];
  const facings = new Set([distance(from, to) > 0 ? angleTo(from, to) / DEGREE : facing, facing, endFacing ?? facing]);
  return [...facings].map((each) => ({ x, y, r, hull, facing: each }));
}

/** All that a hull covers on a straight move without turning: its leading sides move on, and the others stay. */
export function sweptPolygon(mover: Footprint, to: Point): Polygon {
  spend(80);
  const dx = to.x - mover.x;
  const dy = to.y - mover.y;
  const outline = outlineOf(mover);
  const leads = (from: Point, next: Point): boolean => (next.y - from.y) * dx > (next.x - from.x) * dy;
  const corners: Point[] = [];
  outline.forEach((corner, index) => {
    const before = leads(outline.at(index - 1) ?? corner, corner);
    const after = leads(corner, outline[(index + 1) % outline.length] ?? corner);
    const moved = { x: corner.x + dx, y: corner.y + dy };
    corners.push(before ? moved : corner);
    if (after !== before && norm(dx, dy) > EPSILON) corners.push(after ? moved : corner);
  });
  return { x: mover.x + dx / 2, y: mover.y + dy / 2, r: mover.r + norm(dx, dy) / 2, sides: sidesOf(corners) };
}

/** The least gap to another footprint on a straight move without turning. */
export function sweptGap(mover: Footprint, to: Point, other: Footprint): number {
  if (mover.hull) return gapToPolygon(other, sweptPolygon(mover, to));
  if (!other.hull) return distanceToSegment(other, mover, to) - mover.r - other.r;
  // The gap is the same if the hull makes the opposite move.
  return sweptGap(other, { x: other.x + mover.x - to.x, y: other.y + mover.y - to.y }, mover);
}

/** The greatest share of the way, from 0 to 1, that passes a test which fails from some share on. */
export function lastShare(passes: (share: number) => boolean, halvings: number = HALVINGS): number {
  let open = 0;
  let barred = 1;
  for (let count = 0; count < halvings; count++) {
    const middle = (open + barred) / 2;
    if (passes(middle)) open = middle;
    else barred = middle;
  }
  return open;
}

/** How far a straight move without turning goes before it makes contact. */
function touchesAfter(mover: Footprint, to: Point, other: Footprint): number | undefined {
  const reach = mover.r + other.r + CONTACT;
  if (!within(distanceToSegment(other, mover, to), reach)) return undefined;
  if (!mover.hull && !other.hull) return entryDistance(mover, to, other, reach);
  if (!within(sweptGap(mover, to, other), CONTACT)) return undefined;
  const length = distance(mover, to);
  return length * lastShare((share) => sweptGap(mover, towards(mover, to, share * length), other) > CONTACT);
}

/** The distance along the path at which the base first can make contact with the marker. */
export function pathTouches(base: Footprint, path: Path, marker: Footprint, endFacing?: number): number | undefined {
  if (inContact(base, marker)) return 0;
  let travelled = 0;
  let from: Point = base;
  for (const to of path) {
    let soonest = Infinity;
    for (const stance of stancesFor(base, from, to, endFacing)) {
      soonest = Math.min(soonest, touchesAfter(stance, to, marker) ?? Infinity);
    }
    if (soonest < Infinity) return travelled + soonest;
    travelled += distance(from, to);
    from = to;
  }
  return undefined;
}

/** Whether the base is in the piece at any point of the path, the start included. A hull keeps out if it can. */
export function pathEnters(base: Footprint, path: Path, piece: TerrainPiece, endFacing?: number): boolean {
  if (overlapsPiece(base, piece)) return true;
  const polygon = polygonOf(piece);
  if (!base.hull) return path.some((to, i) => passesWithin(path[i - 1] ?? base, to, polygon, base.r));
  const { x, y } = path.at(-1) ?? base;
  if (overlapsPiece({ ...base, x, y, facing: endFacing ?? base.facing ?? 0 }, piece)) return true;
  return path.some((to, i) => {
    const from = path[i - 1] ?? base;
    const enters = (stance: Footprint): boolean => polygonGap(sweptPolygon(stance, to), polygon) < -EPSILON;
    return passesWithin(from, to, polygon, base.r) && stancesFor(base, from, to, endFacing).every(enters);
  });
}

export interface Meeting<T> {
  base: T;
  /** How far the mover has gone when it makes contact. */
  distance: number;
}

/**
 * The bases that a straight move reaches or passes over, soonest first. A hull keeps the facing that it has.
 * A base that it only leaves behind is not reached, though they began in contact.
 */
export function metOnTheWay<T extends Footprint>(mover: Footprint, to: Point, bases: readonly T[]): Meeting<T>[] {
  const meetings = bases.flatMap((base) => {
    const met = touchesAfter(mover, to, base);
    if (met === undefined) return [];
    const isLeft = inContact(mover, base) && within(Math.max(0, gap(mover, base)), sweptGap(mover, to, base));
    return isLeft ? [] : [{ base, distance: met }];
  });
  return sortedBy(meetings, (meeting) => meeting.distance);
}
