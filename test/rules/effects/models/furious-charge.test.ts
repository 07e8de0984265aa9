import { expect, test } from 'vitest';
import { assault, faceOff, fight, melee } from '../../drill.ts';
import { expectChargeOdds } from '../../odds/simulate.ts';

test('Furious Charge adds 1 Strength on the charge, after any doubling', () => {
  const rules = ['furious-charge'];
  const why = '+1 Strength for furious charge';
  const wounding = (game) => game.lastRoll('wound').reasons;
  expect(wounding(assault(faceOff({ rules }, {}, 3), 6))).toEqual(['S5 v T4', why]);
  expect(wounding(assault(faceOff({ rules, weapons: ['power-fist'] }, { i: 1 }, 3), 6))).toEqual(['S9 v T4', why]);
  expect(wounding(fight(melee({ rules }, {}), 6))).toEqual(['S4 v T4']);
  expectChargeOdds(faceOff({ rules }, { w: 5, i: 1 }, 3), 2 * (3 / 6) * (4 / 6));
});
