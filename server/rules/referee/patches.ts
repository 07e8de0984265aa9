import type { Model, Patch, Unit, View } from '../../../client-sdk/protocol/index.ts';
import { at } from '../core/lists.ts';

// A spread would give copies another hidden class in V8, and slow all geometry down.
const copyModel = (model: Model): Model => ({
  id: model.id,
  unit: model.unit,
  name: model.name,
  profile: model.profile,
  r: model.r,
  x: model.x,
  y: model.y,
  status: model.status,
  facing: model.facing,
  wounds: model.wounds,
  movedIn: model.movedIn,
  killer: model.killer,
  lost: model.lost,
  gained: model.gained,
  skill: model.skill,
  concussed: model.concussed,
});

const copyUnit = (unit: Unit): Unit => ({ ...unit });

/** A copy that the rules may assign to. Anything deeper is shared, as they only ever replace it. */
export function workingCopy(view: View): View {
  return { ...view, models: view.models.map(copyModel), units: view.units.map(copyUnit) };
}

// Every step compares every unit, so this names the fields that can change rather than loop over keys.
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

/** The list's next edition, which shares each entry that has not changed. Only the `suspects` may have. */
function nextEdition<T extends { id: number }>(
  before: readonly T[],
  suspects: Iterable<T>,
  copy: (entry: T) => T,
): { list: readonly T[]; changes?: Record<number, Partial<T>> } {
  let edition: { list: T[]; changes: Record<number, Partial<T>> } | undefined;
  for (const entry of suspects) {
    const changes = changesTo(at(before, entry.id), entry);
    if (Object.keys(changes).length === 0) continue;
    edition ??= { list: before.slice(), changes: {} };
    edition.list[entry.id] = copy(entry);
    edition.changes[entry.id] = changes;
  }
  return edition ?? { list: before };
}

/**
 * The working copy as a view to hand out, and the patch that leads to it from the last one.
 * Nested values count as changed unless they are the very same object.
 */
export function publish(before: View, working: View, changedModels: Iterable<Model>): { view: View; patch: Patch } {
  const view = { ...working };
  view.models = before.models;
  view.units = before.units;
  const patch: Patch = changesTo<Omit<View, 'models' | 'units'>>(before, view);
  const changedUnits = working.units.filter((unit) => !sameUnit(at(before.units, unit.id), unit));
  const models = nextEdition(before.models, changedModels, copyModel);
  const units = nextEdition(before.units, changedUnits, copyUnit);
  view.models = models.list;
  view.units = units.list;
  if (models.changes) patch.models = models.changes;
  if (units.changes) patch.units = units.changes;
  return { view, patch };
}
