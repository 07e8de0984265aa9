import { angleTo, bearing, distance, snapPoint } from '../../../client-sdk/protocol/measure.ts';
import type { Circle, Footprint, Hull, Point } from '../../../client-sdk/protocol/table.ts';
import { crowds, halfFrontArc, hullPolygon } from './footprint.ts';
import type { Manoeuvre, Mover } from './manoeuvre.ts';
import {
  angleBetween,
  closerThan,
  ENEMY_CLEARANCE,
  leastBy,
  MARGIN,
  placedAt,
  polar,
  sortedBy,
  towards,
} from './measure.ts';
import { barsStopping } from './obstacles.ts';
import type { Goal } from './route.ts';
import type { Pose } from './types.ts';
import { nearestOn, nearestOnRim, spotsOnRim, type Zone, zoneRound } from './zone.ts';

/** Evenly spaced spots round a target find the room that walls and table edges leave. */
const SAMPLES = 16;
/** Where a hull is concerned, spots are this far apart; the finer step is tried if the first finds no room. */
const RIM_STEPS = [0.1, 0.02];
/** A hull that moves tries several facings, so it takes longer steps. */
const HULL_RIM_STEP = 0.4;

/** The nearest spot at which the mover has room and touches one of the targets. */
export function contactGoal(manoeuvre: Manoeuvre, mover: Mover, targets: readonly Footprint[]): Goal {
  const known = new Map<Footprint, Point[]>();
  const { hulls } = manoeuvre;
  const isBesideHull = (target: Footprint): boolean =>
    hulls.some((hull) => crowds(hull, target, 2 * mover.base.r + ENEMY_CLEARANCE));
  const byOutline = new Map<Footprint, Goal>();
  for (const target of targets) {
    if (mover.base.hull || target.hull || isBesideHull(target)) {
      byOutline.set(target, outlineGoal(manoeuvre, mover, target));
    }
  }
  return (from) => {
    let best: Point | undefined;
    let least = Infinity;
    const consider = (spot: Point): void => {
      const length = distance(from, spot);
      if (length < least) {
        best = spot;
        least = length;
      }
    };
    for (const target of targets) {
      const reach = mover.base.r + target.r + MARGIN;
      if (!closerThan(from, target, least + reach)) continue;
      const goal = byOutline.get(target);
      if (goal) {
        const spot = goal(from);
        if (spot) consider(spot);
        continue;
      }
      let spots = known.get(target);
      // A target with no room anywhere round it need not be looked at again.
      if (spots?.length === 0) continue;
      const facing = snapPoint(towards(target, from, reach));
      if (manoeuvre.hasRoom(mover, facing)) consider(facing);
      else {
        spots ??= spotsTouching(manoeuvre, mover, target, reach);
        known.set(target, spots);
        spots.forEach(consider);
      }
    }
    return best;
  };
}

/** Free spots at `reach` from the target's centre, among them those that fit snugly beside its neighbours. */
function spotsTouching(manoeuvre: Manoeuvre, mover: Mover, target: Circle, reach: number): Point[] {
  const { base, course } = mover;
  const neighbours: Circle[] = [];
  const note = ({ x, y }: Point, r: number): void => {
    if (closerThan(target, { x, y }, reach + r + MARGIN)) neighbours.push({ x, y, r });
  };
  for (const obstacle of course.obstacles) if (!obstacle.polygon) note(obstacle, obstacle.stopping);
  for (const other of manoeuvre.movers) if (other !== mover && !other.end.hull) note(other.end, other.end.r + base.r);

  const angles: number[] = [];
  for (const neighbour of neighbours) {
    const spread = angleBetween(reach, distance(target, neighbour), neighbour.r + MARGIN);
    if (Number.isNaN(spread)) continue;
    const angle = angleTo(target, neighbour);
    angles.push(angle - spread, angle + spread);
  }
  for (let index = 0; index < SAMPLES; index++) angles.push((2 * Math.PI * index) / SAMPLES);
  return angles
    .map((angle) => polar(target, angle, reach))
    .filter(
      (spot) =>
        course.isOnTable(spot) &&
        !neighbours.some((neighbour) => closerThan(spot, neighbour, neighbour.r)) &&
        !course.obstacles.some((obstacle) => obstacle.polygon && barsStopping(obstacle, spot)),
    );
}

/** The nearest spot that has room and touches one target, where either is a hull or a hull stands by. */
export function outlineGoal(manoeuvre: Manoeuvre, mover: Mover, target: Footprint): Goal {
  const { base } = mover;
  let rims: { zone: Zone; pose: (spot: Point) => Pose }[] | undefined;
  let free: Pose[] | undefined;
  const hasRoom = (spot: Pose): boolean => manoeuvre.hasRoom(mover, spot);
  return (from) => {
    rims ??= facingsToTouch(base, target).map((facing) => ({
      zone: zoneRound(placedAt(base, base, facing), target),
      pose: (spot) => (facing === undefined ? spot : { x: spot.x, y: spot.y, facing }),
    }));
    const away = (spot: Point): number => distance(from, spot);
    const direct = sortedBy(
      rims.map(({ zone, pose }) => pose(nearestOnRim(zone, from))),
      away,
    );
    if (direct[0] && hasRoom(direct[0])) return direct[0];
    for (const step of base.hull ? [HULL_RIM_STEP] : RIM_STEPS) {
      if (free) break;
      const found = rims.flatMap(({ zone, pose }) => spotsOnRim(zone, step).map(pose).filter(hasRoom));
      if (found.length > 0) free = found;
    }
    free ??= [];
    return leastBy([...direct.filter(hasRoom), ...free], away);
  };
}

/** A hull reaches furthest with a corner; failing that it tries its front, its flank and the facing that it has. */
function facingsToTouch(mover: Footprint, target: Footprint): (number | undefined)[] {
  if (!mover.hull) return [undefined];
  const heading = bearing(mover, target.hull ? nearestOn(hullPolygon(target, target.hull), mover) : target);
  return [mover.facing ?? 0, ...reachingFacings(mover.hull, heading)];
}

/** The facings that put a hull's front, either front corner, or its flank towards a bearing. */
export function reachingFacings(hull: Hull, heading: number): number[] {
  const corner = Math.round(halfFrontArc(hull));
  return [0, corner, -corner, 90].map((turn) => (heading + turn + 360) % 360);
}
