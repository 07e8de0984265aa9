const TROOPER = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, save: 5, weapons: ['boltgun'], points: 5 };

/** A list of custom ten-model squads. */
export function squads(count: number, name = 'Militia') {
  return {
    name,
    units: Array.from({ length: count }, (_, squad) => ({
      name: `Squad ${squad + 1}`,
      slot: 'troops',
      models: [{ name: 'Trooper', count: 10, ...TROOPER }],
    })),
  };
}
