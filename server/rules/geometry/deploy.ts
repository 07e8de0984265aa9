import { at } from '../../../client-sdk/protocol/lookup.ts';
import { along, DEGREE, distance } from '../../../client-sdk/protocol/measure.ts';
import type { Footprint, Point, Rect } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { withinArea } from './area.ts';
import { freeGround } from './check.ts';
import { crowds, gap } from './footprint.ts';
import { COHERENCY, closerThan, MARGIN, placedAt, polar, project, sortedBy } from './measure.ts';
import { type OpenSeeds, SEED_STEP, seeds, snugSeeds, turnsToLieAlong } from './seeds.ts';
import { lastShare } from './sweep.ts';
import type { Base, Surroundings } from './types.ts';

export interface Pattern {
  spacing: number;
  /** Four make ranks and files, and six a honeycomb. */
  directions: number;
}

/** Tidiest first. */
const PATTERNS: readonly Pattern[] = [
  { spacing: 0.5, directions: 4 },
  { spacing: 0.2, directions: 4 },
  { spacing: 0.02, directions: 4 },
  { spacing: 0.02, directions: 6 },
];
/** The last resort strides over whatever splits the ground, by this much less than a link. */
const STRIDE_SLACK = 0.1;
/** After this many failures, seeds near a failed one are passed over, so that the search moves on. */
const FAILURES_BEFORE_SKIPPING = 30;
const MAX_FAILURES = 300;
/** Hulls keep the facing that they are given if they can, and otherwise turn by each of these. */
const TURNS = [0, 90, 45, 135];

/** A legal, coherent layout as near the anchor as possible: copies of the bases, in the order given. */
export function formUp(
  bases: readonly Base[],
  anchor: Point,
  area: readonly Rect[],
  around: Surroundings,
  allows?: (spot: Footprint) => boolean,
  open?: OpenSeeds,
): Base[] | undefined {
  const sorted = largestFirst(bases);
  const [first] = sorted;
  if (!first) return [];
  const isFree = freeGround(around, first.r);
  const fits = (base: Base): boolean => withinArea(base, area) && isFree(base) && (allows?.(base) ?? true);
  const tryAt = (turn: number, places: (leader: Base) => Iterable<Point>): Base[] | undefined => {
    const [leader = first, ...rest] = sorted.map((base) => placedAt(base, base, ((base.facing ?? 0) + turn) % 360));
    const placed = layOut(leader, rest, places(leader), fits, around.link);
    return placed && inOrder(bases, placed);
  };
  const onGrid = (leader: Base): Iterable<Point> => {
    const all = seeds(anchor, area, leader);
    return open?.for(leader, all, (seed) => fits(placedAt(leader, seed))) ?? all;
  };
  if (!bases.some(({ hull }) => hull)) return tryAt(0, onGrid);
  let placed: Base[] | undefined;
  for (const turn of TURNS) placed ??= tryAt(turn, onGrid);
  for (const turn of new Set([...TURNS, ...turnsToLieAlong(first, area, around)])) {
    placed ??= tryAt(turn, (leader) => sortedBy(snugSeeds(leader, area, around), (spot) => distance(spot, anchor)));
  }
  return placed;
}

function layOut(
  first: Base,
  rest: readonly Base[],
  places: Iterable<Point>,
  fits: (base: Base) => boolean,
  link: number = COHERENCY,
): Base[] | undefined {
  const patterns = [...PATTERNS, { spacing: link - STRIDE_SLACK, directions: 12 }];
  const failed: Point[] = [];
  const spacers = patterns.map(spacerFor);
  for (const seed of places) {
    spend(1 + failed.length / 2);
    if (failed.length > FAILURES_BEFORE_SKIPPING && failed.some((other) => closerThan(seed, other, 3 * SEED_STEP)))
      continue;
    const leader = placedAt(first, seed);
    if (!fits(leader)) continue;
    for (const spacer of spacers) {
      const placed = grow(leader, rest, spacer, fits);
      if (placed) return placed;
    }
    if (failed.push(seed) >= MAX_FAILURES) break;
  }
  return undefined;
}

export function largestFirst(bases: readonly Base[]): Base[] {
  return sortedBy(bases, ({ r }) => -r);
}

export function inOrder(bases: readonly Base[], placed: readonly Base[]): Base[] {
  return bases.map(({ id }) => placed.find((base) => base.id === id)).filter((base) => base !== undefined);
}

/** Sets each base beside one already placed, as near the leader as it fits. */
export function grow(
  leader: Base,
  rest: readonly Base[],
  { spacing, spotsBeside }: Spacer,
  fits: (base: Base) => boolean,
): Base[] | undefined {
  const placed = [leader];
  /** Furthest from the leader first. */
  let frontier: { spot: Point; away: number }[] = [];
  let expanded = 0;
  let last: Base | undefined;
  for (const base of rest) {
    if (!last || !isSameShape(base, last)) [frontier, expanded] = [[], 0];
    last = base;
    for (const from of placed.slice(expanded)) {
      for (const spot of spotsBeside(from, base)) {
        spend(5 + frontier.length / 4);
        const away = distance(spot, leader);
        frontier.splice(frontier.findLastIndex((other) => other.away > away + MARGIN) + 1, 0, { spot, away });
      }
    }
    expanded = placed.length;
    const elbowRoom = Math.min(spacing / 2, 0.25);
    while (placed.length === expanded) {
      const next = frontier.pop();
      if (!next) return undefined;
      spend(placed.length);
      const candidate = placedAt(base, next.spot);
      if (placed.some((other) => crowds(candidate, other, elbowRoom))) continue;
      if (fits(candidate)) placed.push(candidate);
    }
  }
  return placed;
}

function isSameShape(a: Base, b: Base): boolean {
  return a.r === b.r && a.hull?.length === b.hull?.length && (!a.hull || a.facing === b.facing);
}

interface Spacer {
  spacing: number;
  /** The spots for a base round one that is placed. Their directions are from a hull's facing. */
  spotsBeside(from: Base, base: Base): Point[];
}

/** Finding how far apart hulls stand is slow, so it is done once for each pair. Use it for one set of facings only. */
export function spacerFor({ spacing, directions }: Pattern): Spacer {
  const angles = Array.from({ length: directions }, (_, index) => (2 * Math.PI * index) / directions);
  const known = new Map<string, number[]>();
  const spotsBeside = (from: Base, base: Base): Point[] => {
    if (!from.hull && !base.hull) return angles.map((angle) => polar(from, angle, from.r + base.r + spacing));
    const headingAt = (index: number): number => ((from.hull ? from : base).facing ?? 0) + at(angles, index) / DEGREE;
    const pair = `${from.id} ${base.id}`;
    const lengths = known.get(pair) ?? angles.map((_, index) => lengthApart(from, base, headingAt(index), spacing));
    known.set(pair, lengths);
    return lengths.map((length, index) => project(from, headingAt(index), length));
  };
  return { spacing, spotsBeside };
}

/** From centre to centre, at the heading, when `spacing` is left between the outlines. */
function lengthApart(from: Base, base: Base, heading: number, spacing: number): number {
  const furthest = from.r + base.r + spacing;
  const isShort = (share: number): boolean =>
    gap(from, placedAt(base, along(from, heading, share * furthest))) < spacing;
  return furthest * lastShare(isShort, 16);
}
