import type {
  Condition,
  Model,
  ModelId,
  Profile,
  RuleInfo,
  SeatId,
  SideId,
  Unit,
  UnitId,
  View,
  Weapon,
  WeaponId,
} from '../../client-sdk/index.ts';
import {
  at,
  hostOf,
  isInPlay,
  isOnTable,
  modelOf,
  passengersOf,
  profileOf,
  rosterOf,
  typesOf,
  unitOf,
} from '../../client-sdk/protocol/lookup.ts';
import { mountedName } from '../../client-sdk/protocol/mounts.ts';

export * from '../../client-sdk/protocol/lookup.ts';

export const seatName = (view: View, seat: SeatId): string => at(view.seats, seat).name;
export const sideName = (view: View, side: SideId): string => at(view.sides, side).name;
export const weaponName = (view: View, id: WeaponId): string => (view.weapons[id] ? mountedName(view.weapons[id]) : id);

/** A model that has left by an exit edge is no casualty. */
export const isLost = (model: Model): boolean => !isInPlay(model) && model.status !== 'exited';

export const modelsOf = (view: View, unit: UnitId): Model[] => rosterOf(view, unitOf(view, unit));
export const hostIdOf = (view: View, unit: UnitId): UnitId => hostOf(view, unitOf(view, unit)).id;

export function charactersWith(view: View, unit: UnitId): Unit[] {
  return view.units.filter(({ joined }) => joined === unit);
}

/** A unit's models, with those of the characters who have joined it. */
export function partyOf(view: View, unit: UnitId, without: readonly UnitId[] = []): Model[] {
  const characters = charactersWith(view, unit).filter(({ id }) => !without.includes(id));
  return [unit, ...characters.map(({ id }) => id)].flatMap((id) => modelsOf(view, id));
}

/** Those of them that are on the table. */
export const groupOf = (view: View, unit: UnitId, without: readonly UnitId[] = []): Model[] =>
  partyOf(view, unit, without).filter(isOnTable);

export function transportOf(view: View, unit: UnitId): Model | undefined {
  const { aboard } = unitOf(view, unit);
  return aboard === undefined || aboard === null ? undefined : modelOf(view, aboard);
}

/** What stands for a model on the table: itself, or the vehicle that it is in. */
export const bodyOf = (view: View, model: Model): Model =>
  (model.status === 'embarked' && transportOf(view, model.unit)) || model;

export const bodiesOf = (view: View, unit: UnitId): Model[] =>
  [...new Set(partyOf(view, unit).map((model) => bodyOf(view, model)))].filter(isOnTable);

export const ridersOf = (view: View, vehicle: Model): Model[] =>
  profileOf(view, vehicle).transport
    ? passengersOf(view, vehicle).flatMap((unit) => rosterOf(view, unit).filter(isInPlay))
    : [];

/** A unit of one model goes by one name. */
export function nameOfModel(view: View, id: ModelId): string {
  const model = modelOf(view, id);
  const unit = unitOf(view, model.unit);
  return unit.models.length === 1 ? unit.name : model.name;
}

export function weaponsOf(view: View, profile: Profile): Weapon[] {
  return profile.weapons.flatMap((id) => view.weapons[id] ?? []);
}

export const mainWeaponOf = (view: View, model: Model): string =>
  weaponsOf(view, profileOf(view, model))[0]?.name ?? 'Unarmed';

/** The unit's own, and those of a squadron's members. */
export function conditionsOf(view: View, unit: Unit): Condition[] {
  const members = rosterOf(view, unit).filter(isInPlay);
  return [...new Set([...unit.conditions, ...members.flatMap(({ conditions }) => conditions ?? [])])];
}

/** The counters that come with one of the unit's conditions, if that has any. */
export function countersOf(
  { counters }: Unit,
  condition: string,
  rules: readonly RuleInfo[],
): { count: number; noun: string } | undefined {
  const noun = rules.find(({ kind, id }) => kind === 'condition' && id === condition)?.counts;
  if (!noun) return undefined;
  return {
    noun,
    count: Object.entries(counters ?? {}).reduce((sum, [name, n]) => sum + (name.startsWith(noun) ? n : 0), 0),
  };
}

export const flies = (profile: Profile): boolean =>
  typesOf(profile).some((type) => type === 'flyer' || type.startsWith('flying-'));
