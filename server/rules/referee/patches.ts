import type { Model, Patch, View } from '../../../client-sdk/protocol/index.ts';
import { copyModel, copyUnit, workingCopy } from '../core/copies.ts';
import type { Game } from '../core/game.ts';

function changesTo<T extends object>(before: T, after: T): Partial<T> | undefined {
  let changes: Partial<T> | undefined;
  for (const key in after) {
    if (before[key] === after[key]) continue;
    changes ??= {};
    changes[key] = after[key];
  }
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
    const was = before[entry.id];
    const changes = was ? changesTo(was, entry) : copy(entry);
    if (!changes) continue;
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
export function publish(before: View, game: Game): { view: View; patch: Patch } {
  const { state: working, changedModels, changedUnits } = game;
  const view = { ...working };
  view.models = before.models;
  view.units = before.units;
  const patch: Patch = changesTo<Omit<View, 'models' | 'units'>>(before, view) ?? {};

  const models = nextEdition(before.models, changedModels, copyModel);
  const units = nextEdition(before.units, changedUnits, copyUnit);
  changedModels.clear();
  changedUnits.clear();
  view.models = models.list;
  view.units = units.list;
  if (models.changes) patch.models = models.changes;
  if (units.changes) patch.units = units.changes;
  return { view, patch };
}

/** The optional lists that the protocol never lets be null. */
const LISTS = ['spells', 'stances', 'adjusted', 'conditions', 'lapsing', 'powers'];

/** The earlier entry, with each field that it has gained since left empty: a patch cannot take a field away. */
function cleared<T extends object>(earlier: T, later: T | undefined): T {
  const gained = Object.keys(later ?? {}).filter((key) => !(key in earlier));
  return { ...earlier, ...Object.fromEntries(gained.map((key) => [key, LISTS.includes(key) ? [] : null])) };
}

/** A working copy of an earlier view, to which a patch can lead from a later one. Units made since stay, empty, and models made since are gone from the table. */
export function restored(earlier: View, later: View): View {
  const made = later.units.slice(earlier.units.length).map((unit) => ({ ...unit, models: [], engaged: [] }));
  const conjured = later.models.slice(earlier.models.length).map((model): Model => ({ ...model, status: 'fled' }));
  return workingCopy({
    ...cleared(earlier, later),
    models: [...earlier.models.map((model) => cleared(model, later.models[model.id])), ...conjured],
    units: [...earlier.units.map((unit) => cleared(unit, later.units[unit.id])), ...made],
  });
}

/** Brings a working copy level with a view of the same position. What a running procedure may hold is left in place. */
export function catchUp(state: View, view: View): void {
  const addFields = (entry: object, from: object | undefined): unknown => Object.assign(entry, { ...from, ...entry });
  addFields(state, view);
  for (const model of state.models) addFields(model, view.models[model.id]);
  for (const unit of state.units) addFields(unit, view.units[unit.id]);
  for (const field of ['seq', 'asked', 'clocks', 'seats', 'decisions', 'undoable', 'offer', 'failedOffers'] as const) {
    if (field in view) Object.assign(state, { [field]: view[field] });
  }
}

function withoutEqual<T extends object>(changes: T, before: T | undefined): T {
  const differs = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(before?.[key as keyof T]);
  return Object.fromEntries(Object.entries(changes).filter(differs)) as T;
}

/** A patch with only what differs by value. After a return to an earlier view, which objects are shared is chance. */
export function byValue({ models, units, ...fields }: Patch, before: View): Patch {
  const patch: Patch = withoutEqual<typeof fields>(fields, before);
  for (const [list, changes = {}] of [['models', models] as const, ['units', units] as const]) {
    const pruned = Object.entries(changes)
      .map(([id, entry]) => [id, withoutEqual<object>(entry, before[list][Number(id)])] as const)
      .filter(([, entry]) => Object.keys(entry).length > 0);
    if (pruned.length > 0) patch[list] = Object.fromEntries(pruned);
  }
  return patch;
}
