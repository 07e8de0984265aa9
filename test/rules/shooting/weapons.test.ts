import { describe, expect, test } from 'vitest';
import { faceOff, firing, ONES, repeat } from '../drill.ts';

function fire(weapon, gap, target = {}, dice = ONES) {
  const game = faceOff({ weapons: [weapon] }, { w: 10, ...target }, gap).dice(dice);
  return game.shoot('Red', 'Blue', firing(game, ['Red', weapon])).carryOn();
}

describe.each([
  ['autopistol', 12, 3, null, 1, 1],
  ['autogun', 24, 3, null, 1, 2],
  ['shotgun', 12, 3, null, 2, 2],
  ['heavy-stubber', 36, 4, 6, 3, 3],
  ['bolt-pistol', 12, 4, 5, 1, 1],
  ['boltgun', 24, 4, 5, 1, 2],
  ['twin-linked-boltgun', 24, 4, 5, 1, 2],
  ['storm-bolter', 24, 4, 5, 2, 2],
  ['assault-cannon', 24, 6, 4, 4, 4],
  ['plasma-pistol', 12, 7, 2, 1, 1],
  ['plasma-gun', 24, 7, 2, 1, 2],
  ['combi-plasma', 24, 7, 2, 1, 2],
  ['multi-melta', 24, 8, 1, 1, 1],
  ['krak-grenade', 8, 6, 4, 1, 1],
])('the %s', (weapon, range, strength, ap, far, near) => {
  test(`reaches ${range}", with ${near} shots within half range and ${far} beyond`, () => {
    const shots = (gap) => fire(weapon, gap).rolls('hit')[0].dice.length;
    expect([range / 2, range / 2 + 0.01, range].map(shots)).toEqual([near, far, far]);
    expect(() => fire(weapon, range + 0.01)).toThrow(`reaches ${range}"`);
  });

  test(`is S${strength} AP${ap ?? '-'}`, () => {
    const against = (save) => fire(weapon, range, { save }, repeat(20, 5));
    expect(against(6).lastRoll('wound').reasons).toEqual([`S${strength} v T4`]);
    const armours = [2, 3, 4, 5, 6];
    const holding = armours.filter((save) => against(save).rolls('save').length > 0);
    expect(holding).toEqual(armours.filter((save) => ap === null || save < ap));
  });
});

describe.each([
  ['plasma-cannon', 36, 7, 2],
  ['frag-grenade', 8, 3, null],
  ['flamer', 8.24, 4, 5],
])('the %s', (weapon, reach, strength, ap) => {
  test(`reaches ${reach}" at S${strength} AP${ap ?? '-'}, with no roll To Hit`, () => {
    const against = (save) => fire(weapon, reach, { save }, repeat(20, 5));
    expect(against(6).lastRoll('wound').reasons).toEqual([`S${strength} v T4`]);
    expect(against(6).rolls('hit')).toEqual([]);
    const armours = [2, 3, 4, 5, 6];
    const holding = armours.filter((save) => against(save).rolls('save').length > 0);
    expect(holding).toEqual(armours.filter((save) => ap === null || save < ap));
    expect(() => fire(weapon, reach + 0.02)).toThrow('reaches');
  });
});
