import { norm, within } from '../../../client-sdk/protocol/measure.ts';
import type { Footprint } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { gap } from './footprint.ts';
import { COHERENCY } from './measure.ts';

export interface Break<T> {
  /** The base on the far side of the link. */
  base: T;
  length: number;
}

/** The links of the minimum spanning tree that are longer than `limit`, found by Prim's method. */
export function coherencyBreaks<T extends Footprint>(bases: readonly T[], limit: number = COHERENCY): Break<T>[] {
  spend(bases.length * (10 + bases.length));
  const breaks: Break<T>[] = [];
  const waiting = bases.map((base) => ({ base, length: Infinity }));
  let joined = waiting.shift();
  while (joined) {
    let next: Break<T> | undefined;
    const { x, y, r, hull } = joined.base;
    for (const link of waiting) {
      const { base } = link;
      const apart = norm(x - base.x, y - base.y) - r - base.r;
      if (apart < link.length) link.length = hull || base.hull ? Math.min(link.length, gap(joined.base, base)) : apart;
      if (!next || link.length < next.length) next = link;
    }
    if (next) {
      waiting.splice(waiting.indexOf(next), 1);
      if (!within(next.length, limit)) breaks.push(next);
    }
    joined = next;
  }
  return breaks;
}

/** 0 when one chain of links joins every base; otherwise the inches by which the links fall short. */
export function coherencyGap(bases: readonly Footprint[], link: number = COHERENCY): number {
  return coherencyBreaks(bases, link).reduce((sum, { length }) => sum + length - link, 0);
}

export function isLinked(a: Footprint, b: Footprint, link: number = COHERENCY): boolean {
  return within(gap(a, b), link);
}
