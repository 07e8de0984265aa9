import { pathLength } from '../../../client-sdk/protocol/measure.ts';
import { isLinked } from './coherency.ts';
import { gap } from './footprint.ts';
import { backAlong, linkedTo, type Manoeuvre, type Mover } from './manoeuvre.ts';
import { leastBy, sortedBy } from './measure.ts';
import { approach } from './route.ts';
import type { Path } from './types.ts';

/** The way that each model wants to go, however long. */
export type Routes = Map<Mover, Path>;

/** Those with the least way to go come first, so that they make room for the rest. */
export function frontFirst(routes: Routes): [Mover, Path][] {
  return sortedBy([...routes], ([mover, route]) => pathLength(mover.base, route));
}

/** Calls back the models that are out of coherency with the anchor's part of the unit, nearest first. */
export function closeRanks(manoeuvre: Manoeuvre, routes: Routes, anchor: Mover): void {
  const chain = [anchor];
  const strays = new Set(manoeuvre.movers.filter((mover) => mover !== anchor));
  while (strays.size > 0) {
    for (const { end } of chain) {
      for (const stray of strays) {
        if (!isLinked(stray.end, end, manoeuvre.around.link)) continue;
        chain.push(stray);
        strays.delete(stray);
      }
    }
    const stray = leastBy(strays, ({ base }) => Math.min(...chain.map(({ end }) => gap(base, end))));
    if (!stray) return;
    rejoin(manoeuvre, stray, routes.get(stray) ?? [], chain);
    chain.push(stray);
    strays.delete(stray);
  }
}

function rejoin(manoeuvre: Manoeuvre, stray: Mover, route: Path, chain: readonly Mover[]): void {
  const { base, course } = stray;
  const linked = linkedTo(chain, stray, manoeuvre.around.link);
  const path = course.follow(route);
  if (manoeuvre.takeAny(stray, path, backAlong(base, path), linked)) return;
  const friend = leastBy(chain, ({ end }) => gap(base, end));
  const back = friend ? approach(course, friend.end) : [];
  if (!manoeuvre.settle(stray, back, linked)) manoeuvre.settle(stray, back);
}
