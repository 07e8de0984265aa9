/** Reading a view, for the rules and the browser table alike. The SDK does not export these. */
import type { Profile } from './army.ts';
import type { Model, ModelId, SideId, Unit, UnitId, View } from './view.ts';

/** An entry that the caller knows to be there. */
export function at<T>(list: readonly T[], index: number): T {
  const entry = list[index];
  if (entry === undefined) throw new RangeError(`No entry ${index} in a list of ${list.length}`);
  return entry;
}

export const unitOf = (view: View, id: UnitId): Unit => at(view.units, id);
export const modelOf = (view: View, id: ModelId): Model => at(view.models, id);
export const profileOf = (view: View, model: Model): Profile => at(view.profiles, model.profile);
export const typesOf = ({ type = 'infantry', types = [type] }: Pick<Profile, 'type' | 'types'>): readonly string[] =>
  types;
export const sideOf = (view: View, model: Model): SideId => unitOf(view, model.unit).side;

export const isOnTable = (model: Model): boolean => model.status === 'table';
export const isInPlay = ({ status }: Model): boolean =>
  status === 'table' || status === 'reserve' || status === 'embarked';

/** Every model that it started with, wherever they are now. */
export const rosterOf = (view: View, unit: Unit): Model[] => unit.models.map((id) => modelOf(view, id));

/** The unit that takes the orders for this one. */
export const hostOf = (view: View, unit: Unit): Unit => (unit.joined === null ? unit : unitOf(view, unit.joined));

export function pointsOf(view: View, side: SideId): number {
  return view.score.reduce((sum, line) => (line.side === side ? sum + line.points : sum), 0);
}

/** The units in a vehicle, with their characters listed apart. */
export function passengersOf(view: View, vehicle: Model): Unit[] {
  return view.units.filter((unit) => unit.aboard === vehicle.id && rosterOf(view, unit).some(isInPlay));
}
