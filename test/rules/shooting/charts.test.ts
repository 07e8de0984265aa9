import { expect, test } from 'vitest';
import { faceOff, volley } from '../drill.ts';

const gun = (strength, ap?) => ({ name: 'Test gun', range: 24, type: 'Assault 1', strength, ap });

test.each([
  [1, 6],
  [2, 5],
  [3, 4],
  [4, 3],
  [5, 2],
  [6, 2],
  [10, 2],
])('BS%i hits on %i, and not on less', (bs, needed) => {
  const hitsOn = (die) => volley(faceOff({ bs, weapons: [gun(4)] }, {}, 10), die).rolls('wound').length === 1;
  expect([hitsOn(needed - 1), hitsOn(needed)]).toEqual([false, true]);
});

test.each([
  [10, 1, 2],
  [6, 4, 2],
  [5, 4, 3],
  [4, 4, 4],
  [4, 5, 5],
  [4, 6, 6],
  [4, 7, 6],
])('S%i wounds T%i on %i, and not on less', (strength, t, needed) => {
  const kills = (die) => volley(faceOff({ weapons: [gun(strength)] }, { t }, 10), 6, die).model('Blue').status;
  expect([kills(needed - 1), kills(needed)]).toEqual(['table', 'slain']);
});

test('a Toughness four above the Strength cannot be wounded, and no die is rolled for it', () => {
  const game = volley(faceOff({ weapons: [gun(4)] }, { t: 8 }, 10), 6, 6);
  expect(game.rolls().map(({ purpose }) => purpose)).toEqual(['hit']);
});

test.each([
  [5, 4, 4],
  [5, 5, undefined],
  [5, 6, undefined],
  [undefined, 6, 6],
  [3, 2, 2],
  [1, 2, undefined],
])('AP%s against a %i+ save leaves %s: AP denies a save or does nothing', (ap, save, left) => {
  const game = volley(faceOff({ weapons: [gun(4, ap)] }, { save }, 10), 6, 6);
  expect(game.lastRoll('save')?.target).toBe(left);
});
