import type { Model, Patch, Unit, View } from '../../../client-sdk/protocol/index.ts';

/** A copy that the rules may assign to. Anything deeper is shared, as they only ever replace it. */
export function workingCopy(view: View): View {
  return {
    ...view,
    models: view.models.map((model) => ({ ...model })),
    units: view.units.map((unit) => ({ ...unit })),
  };
}

// Every step compares every model and unit, so these name the fields that can change rather than loop over keys.
const sameModel = (a: Model, b: Model): boolean =>
  a.x === b.x &&
  a.y === b.y &&
  a.status === b.status &&
  a.facing === b.facing &&
  a.wounds === b.wounds &&
  a.moved === b.moved &&
  a.killer === b.killer &&
  a.lost === b.lost &&
  a.gained === b.gained &&
  a.skill === b.skill &&
  a.concussed === b.concussed;

const sameUnit = (a: Unit, b: Unit): boolean =>
  a.joined === b.joined &&
  a.engaged === b.engaged &&
  a.conditions === b.conditions &&
  a.lapsing === b.lapsing &&
  a.done === b.done &&
  a.losses === b.losses &&
  a.stalemate === b.stalemate &&
  a.warpCharge === b.warpCharge &&
  a.arrival === b.arrival;

function changesTo<T extends object>(before: T, after: T): Partial<T> {
  const changes: Partial<T> = {};
  for (const key in after) if (before[key] !== after[key]) changes[key] = after[key];
  return changes;
}

/** The list's next edition, which shares each entry that has not changed. */
function nextEdition<T extends { id: number }>(
  before: readonly T[],
  after: readonly T[],
  same: (a: T, b: T) => boolean,
): { list: readonly T[]; changes?: Record<number, Partial<T>> } {
  let edition: { list: T[]; changes: Record<number, Partial<T>> } | undefined;
  for (const entry of after) {
    const old = before[entry.id];
    if (!old || same(old, entry)) continue;
    edition ??= { list: before.slice(), changes: {} };
    edition.list[entry.id] = { ...entry };
    edition.changes[entry.id] = changesTo(old, entry);
  }
  return edition ?? { list: before };
}

/**
 * The working copy as a view to hand out, and the patch that leads to it from the last one.
 * Nested values count as changed unless they are the very same object.
 */
export function publish(before: View, working: View): { view: View; patch: Patch } {
  const view = { ...working };
  view.models = before.models;
  view.units = before.units;
  const patch: Patch = changesTo<Omit<View, 'models' | 'units'>>(before, view);
  const models = nextEdition(before.models, working.models, sameModel);
  const units = nextEdition(before.units, working.units, sameUnit);
  view.models = models.list;
  view.units = units.list;
  if (models.changes) patch.models = models.changes;
  if (units.changes) patch.units = units.changes;
  return { view, patch };
}
