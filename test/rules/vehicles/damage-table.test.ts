import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import { fallen, ONES, skipTo } from '../drill.ts';
import { damageTo, fireOn, gun, hunt } from './helbrute.ts';

const penetrate = (game, ...dice) => fireOn(game, 6, 6, ...dice);
const suffers = (...dice) => penetrate(hunt(gun(10)), ...dice).dice(ONES);
const moveRefusal = (game) => game.refusal(() => game.shift('helbrute', 1, 0)).code;

test.each([
  [3, 1, 'shaken'],
  [3, 2, 'shaken'],
  [3, 3, 'shaken'],
  [3, 4, 'stunned'],
  [3, 5, 'weapon-destroyed'],
  [3, 6, 'immobilised'],
  [2, 2, 'shaken'],
  [2, 5, 'immobilised'],
  [2, 6, 'explodes'],
  [1, 2, 'stunned'],
  [1, 4, 'immobilised'],
  [1, 5, 'explodes'],
  [1, 6, 'explodes'],
])('AP%i and a %i: %s', (ap, die, result) => {
  expect(damageTo(penetrate(hunt(gun(10, ap)), die, 1))).toEqual(['penetrating', result]);
});

test('Shaken, it moves but fires Snap Shots in its next turn, and then recovers', () => {
  const game = skipTo(suffers(1), 1, 'move').shift('helbrute', 1, 0);
  const nextShot = () => skipTo(game, 1, 'shoot').shoot('helbrute', 'Red').lastRoll('hit').target;
  expect([nextShot(), nextShot()]).toEqual([6, 3]);
});

test('Stunned, it can neither move, Run nor charge, and fires Snap Shots', () => {
  const game = skipTo(suffers(4), 1, 'move');
  expect(moveRefusal(game)).toBe('cannot-act');
  expect(game.until('shoot').decision().run).not.toContain(game.id('helbrute'));
  expect(game.shoot('helbrute', 'Red').lastRoll('hit').target).toBe(6);
  expect(game.end().view.active).toBe(0);
  expect(skipTo(game, 1, 'move').decision().units).toContain(game.id('helbrute'));
});

test.each([
  [1, 'multi-melta'],
  [2, 'power-fist'],
])('a die picks the weapon destroyed: %i is the %s', (die, weapon) => {
  expect(suffers(5, die).model('Helbrute').lost).toEqual([weapon]);
});

test('a destroyed gun cannot fire', () => {
  const game = skipTo(suffers(5, 1), 1, 'shoot');
  expect(game.refusal(() => game.shoot('helbrute', 'Red')).code).toBe('invalid-weapon');
});

test('with no weapons left it is Immobilised instead', () => {
  const game = hunt(gun(10)).withModel('Helbrute', { lost: ['multi-melta', 'power-fist'] });
  expect(penetrate(game, 5).unit('helbrute').conditions).toEqual(['immobilised']);
});

test('Immobilised, it never moves again', () => {
  expect(moveRefusal(skipTo(skipTo(skipTo(suffers(6), 1, 'move'), 0, 'move'), 1, 'move'))).toBe('cannot-act');
});

test('Immobilised twice, it loses a further Hull Point', () => {
  const game = hunt(gun(10)).withUnit('helbrute', { conditions: ['immobilised'] });
  expect(penetrate(game, 6).model('Helbrute').wounds).toBe(1);
});

test('an explosion hits each model within D6" at S4 with no AP, and leaves a crater', () => {
  // 3" from its base is 4.67" from centre to centre.
  const game = hunt(gun(10, 1), { anarkus: [at(24.67, 20), at(24, 21.5), at(26, 21)], turmiel: at(16, 20) });
  penetrate(game, 6, 3, 4, 3, 3, 2, 5);
  expect(game.rolls().slice(-4)).toMatchObject([
    { purpose: 'wound', target: 4, dice: [4] },
    { purpose: 'save', target: 3 },
    { purpose: 'wound', target: 3, dice: [3, 2] },
    { purpose: 'save', target: 6 },
  ]);
  expect(fallen(game)).toEqual(['Helbrute', 'Cultist 10']);
  expect(game.view.terrain).toMatchObject([{ kind: 'crater', difficult: true, cover: 5 }]);
});

test('a penetration that takes the last Hull Point still rolls, and may explode', () => {
  expect(damageTo(penetrate(hunt(gun(10, 1)).withModel('Helbrute', { wounds: 1 }), 6, 1))).toContain('explodes');
});
