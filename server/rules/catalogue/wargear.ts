import { type CatalogueWeaponId, WEAPONS } from './weapons.ts';

/** Something that a model can buy. It costs the same in every unit that offers it. */
export interface Wargear {
  name: string;
  points: number;
  weapons: readonly CatalogueWeaponId[];
  invulnerable?: number;
}

const weapon = (id: CatalogueWeaponId, points: number): Wargear => ({ name: WEAPONS[id].name, points, weapons: [id] });

export const WARGEAR = {
  'assault-cannon': weapon('assault-cannon', 20),
  autogun: weapon('autogun', 1),
  chainfist: weapon('chainfist', 5),
  'combi-plasma': { name: 'Combi-plasma', points: 10, weapons: ['boltgun', 'combi-plasma'] },
  flamer: weapon('flamer', 5),
  'heavy-stubber': weapon('heavy-stubber', 5),
  'invulnerable-save': { name: 'Invulnerable save', points: 15, weapons: [], invulnerable: 5 },
  'lightning-claws': { name: 'Lightning claws', points: 30, weapons: ['lightning-claw', 'lightning-claw'] },
  'plasma-cannon': weapon('plasma-cannon', 15),
  'plasma-gun': weapon('plasma-gun', 15),
  'plasma-pistol': weapon('plasma-pistol', 15),
  'power-axe': weapon('power-axe', 15),
  'power-fist': weapon('power-fist', 25),
  'power-maul': weapon('power-maul', 15),
  'power-sword': weapon('power-sword', 15),
  shotgun: weapon('shotgun', 2),
} satisfies Record<string, Wargear>;

export type WargearId = keyof typeof WARGEAR;
