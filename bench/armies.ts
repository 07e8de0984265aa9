import { range } from './numbers.ts';

const SOLDIER = { ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, save: '3+' };

/** An army list of like squads: a sergeant, a plasma gunner and riflemen. */
export function squads(count: number, size: number): Record<string, unknown> {
  const models = [
    { ...SOLDIER, name: 'Sergeant', a: 2, ld: 9, weapons: ['bolt-pistol', 'power-sword'] },
    { ...SOLDIER, name: 'Gunner', weapons: ['plasma-gun'] },
    { ...SOLDIER, name: 'Marine', count: size - 2, weapons: ['boltgun'] },
  ];
  return {
    name: 'Battle company',
    units: range(count).map((index) => ({ name: `Squad ${index + 1}`, slot: 'troops', points: 15 * size, models })),
  };
}
