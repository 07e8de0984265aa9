import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import { faceOff, ONES, volley } from '../drill.ts';
import { gun, hunt } from './helbrute.ts';

const behind = () =>
  hunt(gun(4), { Red: at(20, 30), turmiel: at(20, 10) })
    .shootingPhase(1)
    .dice(ONES);

test('it turns to face what it shoots', () => {
  expect(behind().shoot('helbrute', 'Red').model('Helbrute').facing).toBe(90);
});

test('Immobilised, it fires into its front arc only', () => {
  const game = behind().withUnit('helbrute', { conditions: ['immobilised'] });
  expect(game.refusal(() => game.shoot('helbrute', 'Red')).code).toBe('out-of-sight');
  expect(game.shoot('helbrute', 'turmiel').model('Helbrute').facing).toBe(270);
});

test('a vehicle fires all its weapons', () => {
  const walker = { type: 'walker', armour: '12/12/10', weapons: ['multi-melta', 'storm-bolter', 'storm-bolter'] };
  expect(
    volley(faceOff(walker, {}, 10))
      .rolls('hit')
      .map(({ dice }) => dice.length),
  ).toEqual([1, 4]);
});
