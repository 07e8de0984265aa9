import type { Weapon } from '../../../client-sdk/protocol/index.ts';
import { CARRIED_WEAPONS } from '../catalogue/weapons.ts';
import type { Placed } from './fields.ts';
import { fold, Names } from './names.ts';
import { type Place, quote } from './place.ts';

/** The weapons that a list's custom models can name: its own, and then the catalogue's. */
export class Armoury {
  readonly #names: Names<Weapon>;
  readonly #unused = new Map<Weapon, Place>();

  constructor(own: readonly Placed<Weapon>[]) {
    const seen = new Set<string>();
    for (const { value: weapon, at } of own) {
      if (seen.has(fold(weapon.name))) at.child('name').refuse(`Two weapons are called ${quote(weapon.name)}.`);
      else this.#unused.set(weapon, at);
      seen.add(fold(weapon.name));
    }
    this.#names = new Names('weapon in this list or the catalogue', [
      ...own.map(({ value }) => [value, value.name] as const),
      ...CARRIED_WEAPONS.map((weapon) => [weapon, weapon.id] as const),
    ]);
  }

  issue(name: string, at: Place): Weapon | undefined {
    const weapon = this.#names.lookUp(name, at);
    if (weapon) this.#unused.delete(weapon);
    return weapon;
  }

  /** The army would lose such a weapon without a word, and its author probably meant someone to have it. */
  refuseUnused(): void {
    for (const [weapon, at] of this.#unused) {
      at.refuse(`No custom model carries ${quote(weapon.name)}. Give it to one, or remove it.`);
    }
  }
}
