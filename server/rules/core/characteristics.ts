/** A profile's figures by their keys, so that one rule can change any of them. */

import type { Adjustable, Armour, Profile } from '../../../client-sdk/protocol/index.ts';
import { LIMITS } from '../../../client-sdk/protocol/index.ts';
import { IMPOSSIBLE } from './dice-test.ts';

export const CHARACTERISTIC_NAMES: Record<Adjustable, string> = {
  ws: 'Weapon Skill',
  bs: 'Ballistic Skill',
  s: 'Strength',
  t: 'Toughness',
  w: 'Wounds',
  i: 'Initiative',
  a: 'Attacks',
  ld: 'Leadership',
  save: 'armour save',
  invulnerable: 'invulnerable save',
  front: 'front armour',
  side: 'side armour',
  rear: 'rear armour',
};

const isArc = (key: Adjustable): key is keyof Armour => key === 'front' || key === 'side' || key === 'rear';
export const isSave = (key: Adjustable): key is 'save' | 'invulnerable' => key === 'save' || key === 'invulnerable';

export const limitOf = (key: Adjustable): number => (isArc(key) ? LIMITS.armour : LIMITS.characteristic);

/** A save that it lacks is one worse than 6+. */
export const figureOf = (profile: Profile, key: Adjustable): number =>
  isArc(key) ? (profile.armour?.[key] ?? 0) : (profile[key] ?? IMPOSSIBLE);

/** A vehicle takes no armour save, and nothing else has armour. */
export function withFigure({ armour }: Profile, key: Adjustable, value: number): Partial<Profile> {
  if (isArc(key)) return armour ? { armour: { ...armour, [key]: value } } : {};
  if (key === 'save' && armour) return {};
  return { [key]: isSave(key) && value >= IMPOSSIBLE ? null : value };
}
