/** Which weapons may fire in one volley, and which of them at full skill. */

import { type Model, Refused, type Weapon } from '../../../../client-sdk/protocol/index.ts';
import type { Firing, Volley } from '../../attacks/attack.ts';
import { markerOf } from '../../attacks/markers/index.ts';
import type { Game } from '../../core/game.ts';
import { groupBy, unique } from '../../core/lists.ts';
import { transportOf } from '../../core/passengers.ts';
import { partsOf, weaponsOf } from '../../core/squads.ts';
import { abilitiesOf, handlingOf } from '../../effects/asking.ts';
import { sortedBy } from '../../geometry/index.ts';
import { firePointsLeft } from '../../units/fire-points.ts';
import { aimedGunsOf, isThrown } from './weapons.ts';

/** Whether firing it leaves the model's other weapons Snap Shots at best. */
export const spoilsOthers = (game: Game, { model, weapon }: Firing): boolean =>
  handlingOf(game, weapon).ordnance && !abilitiesOf(game, model).freeOrdnance;
const isPistol = ({ type }: Weapon): boolean => type === 'pistol';
const isSame = (one: Weapon, other: Weapon): boolean =>
  one.id === other.id || (!!one.modeOf && one.modeOf === other.modeOf);

/** Whether the rulebook lets the model fire two pistols, and it has them. */
export function isGunslinger(game: Game, model: Model): boolean {
  if (!game.rulebook.twoPistols) return false;
  const pistols = weaponsOf(game, model)
    .map((id) => game.weapon(id))
    .filter(isPistol);
  return pistols.some((one, index) =>
    pistols.slice(0, index).some((other) => one.id === other.id || !isSame(one, other)),
  );
}

/** Why a model cannot fire this weapon as well as those that it fires already. */
function clashOf(game: Game, firing: Firing, own: readonly Firing[]): string | undefined {
  const { model, weapon } = firing;
  const { guns } = abilitiesOf(game, model);
  const all = [...own, firing];
  if (own.length >= guns) {
    if (guns !== 1) return `may fire only ${guns} weapons`;
    if (!isGunslinger(game, model)) return 'is listed twice';
    if (all.length > 2 || !all.every((each) => isPistol(each.weapon)))
      return 'may fire only one weapon, or two pistols';
  }
  const carried = weaponsOf(game, model).filter((id) => id === weapon.id).length;
  if (own.filter((other) => isSame(other.weapon, weapon)).length >= carried) {
    return `cannot fire the ${weapon.name.toLowerCase()} twice`;
  }
  const alone = all.find((each) => spoilsOthers(game, each))?.weapon.name.toLowerCase();
  if (alone && guns !== Infinity) return `fires nothing else beside the ${alone}`;
  // A marker cannot fire a Snap Shot, so each needs a place among the weapons at full skill.
  const markers = all.filter((each) => markerOf(game, each.weapon));
  if (alone && !markers.every((each) => spoilsOthers(game, each)))
    return `fires only Snap Shots beside the ${alone}, which a marker cannot`;
  const aimed = aimedGunsOf(game, model);
  return markers.length > aimed ? `has moved, and can lay only ${aimed} of its markers` : undefined;
}

function refuseClash(game: Game, firing: Firing, own: readonly Firing[]): void {
  const { model } = firing;
  const clash = own.length > 0 && clashOf(game, firing, own);
  if (!clash) return;
  const code = abilitiesOf(game, model).guns === 1 ? 'invalid-option' : 'invalid-weapon';
  throw new Refused(code, `${model.name} ${clash}`, { model: model.id });
}

/** Gives each model's places at full skill to its markers, and then to its weapons as listed. */
function rationed(game: Game, firings: readonly Firing[]): Firing[] {
  return firings.map((firing) => {
    if (abilitiesOf(game, firing.model).guns === 1) return firing;
    const own = firings.filter(({ model }) => model === firing.model);
    const alone = own.find((each) => spoilsOthers(game, each));
    if (alone && !spoilsOthers(game, firing))
      return { ...firing, snap: `fired the ${alone.weapon.name.toLowerCase()}` };
    const place = sortedBy(own, (each) => (spoilsOthers(game, each) ? 0 : markerOf(game, each.weapon) ? 1 : 2)).indexOf(
      firing,
    );
    return place < aimedGunsOf(game, firing.model) ? firing : { ...firing, snap: 'moved' };
  });
}

/** As many of the firings as may go together, the earlier first. */
export function compatible(game: Game, firings: readonly Firing[]): Firing[] {
  const kept: Firing[] = [];
  for (const firing of firings) {
    const own = kept.filter(({ model }) => model === firing.model);
    const thrown = isThrown(game, firing.weapon) && kept.some(({ weapon }) => isThrown(game, weapon));
    if (!thrown && (own.length === 0 || !clashOf(game, firing, own))) kept.push(firing);
  }
  return rationed(game, kept);
}

/** The shots at other targets that no rule of their own model allows must all be one model's, in a unit that may split. */
function refuseIllegalSplit(game: Game, { unit, kind }: Volley, firings: readonly Firing[]): void {
  const strays = [...groupBy(firings, ({ model }) => model)].filter(([model, own]) => {
    const { targetLock, spareGuns } = abilitiesOf(game, model);
    const diverted = own.filter(
      ({ otherTarget, weapon }) => otherTarget && !(kind === 'shooting' && handlingOf(game, weapon).ownTarget),
    );
    const asOne = unique(own.map(({ otherTarget }) => otherTarget)).length === 1;
    if (diverted.length === 0 || (kind === 'shooting' && (diverted.length <= spareGuns || (targetLock && asOne))))
      return false;
    if (kind === 'shooting' && asOne) return true;
    throw new Refused('invalid-target', `${model.name} must fire all its weapons at one target`, { model: model.id });
  });
  const stray = strays[abilitiesOf(game, partsOf(game, unit)).splitFire ? 1 : 0]?.[0];
  if (stray) throw new Refused('invalid-target', `${stray.name} must shoot at its unit's target`, { model: stray.id });
}

function refuseCrowding(game: Game, { unit }: Volley, firers: number): void {
  const vehicle = transportOf(game, unit);
  const limit = vehicle ? firePointsLeft(game, vehicle) : Infinity;
  if (firers <= limit) return;
  const message = `${firers} passengers fire, but ${vehicle?.name} has room for ${limit}`;
  throw new Refused('invalid-option', message, { unit: unit.id, measured: firers, limit });
}

/** Refuses firings that may not all go together. */
export function together(game: Game, volley: Volley, firings: readonly Firing[]): Firing[] {
  const byFirer = groupBy(firings, ({ model }) => model);
  refuseCrowding(game, volley, byFirer.size);
  for (const own of byFirer.values()) {
    for (const [index, firing] of own.entries()) refuseClash(game, firing, own.slice(0, index));
  }
  const [, second] = firings.filter(({ weapon }) => isThrown(game, weapon));
  if (second) throw new Refused('invalid-weapon', 'Only one model may throw a grenade', { model: second.model.id });
  if (firings.some(({ otherTarget }) => otherTarget)) refuseIllegalSplit(game, volley, firings);
  return rationed(game, firings);
}
