/** The measures that the referee shares with the browser. Here, those that solvers repeat count their work. */
import * as shared from '../../../client-sdk/protocol/footprint.ts';
import type { Polygon } from '../../../client-sdk/protocol/polygon.ts';
import type { Footprint, Hull } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';

export * from '../../../client-sdk/protocol/footprint.ts';

const costBetween = (a: Footprint, b: Footprint): number => (a.hull && b.hull ? 100 : a.hull || b.hull ? 6 : 2);

export function gap(a: Footprint, b: Footprint): number {
  spend(costBetween(a, b));
  return shared.gap(a, b);
}

export function crowds(a: Footprint, b: Footprint, clearance: number): boolean {
  // Their circles settle it for most pairs.
  spend(1 + costBetween(a, b) / 8);
  return shared.crowds(a, b, clearance);
}

export function overlaps(a: Footprint, b: Footprint): boolean {
  return crowds(a, b, 0);
}

export function leastGap(as: readonly Footprint[], bs: readonly Footprint[]): number {
  spend(as.length * bs.length * (as[0]?.hull || bs[0]?.hull ? 4 : 1));
  return shared.leastGap(as, bs);
}

export function gapToPolygon(footprint: Footprint, polygon: Polygon): number {
  spend(polygon.sides.length * (footprint.hull ? 20 : 1));
  return shared.gapToPolygon(footprint, polygon);
}

export function hullPolygon(footprint: Footprint, hull: Hull): Polygon {
  spend(25);
  return shared.hullPolygon(footprint, hull);
}
