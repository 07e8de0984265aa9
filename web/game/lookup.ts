import type { Model, Profile, SeatId, SideId, Unit, UnitId, View, Weapon, WeaponId } from '../../client-sdk/index.ts';

function entry<T>(list: readonly T[], id: number, noun: string): T {
  const found = list[id];
  if (found === undefined) throw new Error(`The view has no ${noun} ${id}.`);
  return found;
}

export const unitOf = (view: View, id: UnitId): Unit => entry(view.units, id, 'unit');
export const modelOf = (view: View, id: number): Model => entry(view.models, id, 'model');
export const profileOf = (view: View, model: Model): Profile => entry(view.profiles, model.profile, 'profile');
export const seatName = (view: View, seat: SeatId): string => entry(view.seats, seat, 'seat').name;
export const sideName = (view: View, side: SideId): string => entry(view.sides, side, 'side').name;
export const sideOf = (view: View, model: Model): SideId => unitOf(view, model.unit).side;
export const weaponName = (view: View, id: WeaponId): string => view.weapons[id]?.name ?? id;

export const isOnTable = (model: Model): boolean => model.status === 'table';
export const isInPlay = (model: Model): boolean => model.status === 'table' || model.status === 'reserve';

export function modelsOf(view: View, unit: UnitId): Model[] {
  return unitOf(view, unit).models.map((id) => modelOf(view, id));
}

export function charactersWith(view: View, unit: UnitId): Unit[] {
  return view.units.filter(({ joined }) => joined === unit);
}

/** A unit's models on the table, with those of the characters who have joined it. */
export function groupOf(view: View, unit: UnitId, without: readonly UnitId[] = []): Model[] {
  const characters = charactersWith(view, unit).filter(({ id }) => !without.includes(id));
  return [unit, ...characters.map(({ id }) => id)].flatMap((id) => modelsOf(view, id)).filter(isOnTable);
}

/** The unit that takes the orders for this one. */
export const hostOf = (view: View, unit: UnitId): UnitId => unitOf(view, unit).joined ?? unit;

export function weaponsOf(view: View, profile: Profile): Weapon[] {
  return profile.weapons.flatMap((id) => view.weapons[id] ?? []);
}

export const mainWeaponOf = (view: View, model: Model): string =>
  weaponsOf(view, profileOf(view, model))[0]?.name ?? 'Unarmed';

export function pointsOf(view: View, side: SideId): number {
  return view.score.reduce((sum, line) => (line.side === side ? sum + line.points : sum), 0);
}
