import { expect, test } from 'vitest';
import { piece } from '../../support/scenario.ts';
import { faceOff, ONES, skipTo, standing } from '../drill.ts';

const PISTOL = { weapons: ['bolt-pistol'] };
const underFire = (target = {}, options = {}) => faceOff(PISTOL, { ...PISTOL, ...target }, 10, options);
const wound = (game) => game.dice(6, 6, 6).shoot('Red', 'Blue');
const dived = () => wound(underFire()).answer('go-to-ground', true).dice(ONES);

test('the defender is asked after To Wound and before saves, and by default stands', () => {
  const game = wound(underFire());
  expect(game.decision()).toMatchObject({ kind: 'go-to-ground', seat: 1, default: { value: false } });
  expect(game.lastRoll().purpose).toBe('wound');
});

test('it gives a 6+ save in the open, and adds 1 to cover', () => {
  const saveIn = (...terrain) => wound(underFire({}, { terrain })).answer('go-to-ground', true).lastRoll('save').target;
  expect([saveIn(), saveIn(piece('woods', 17, 19, 6, 4))]).toEqual([6, 4]);
});

test('through its next turn the unit cannot move, Run or charge, and fires Snap Shots', () => {
  const game = skipTo(dived(), 1, 'move');
  expect(game.refusal(() => game.shift('Blue', 1, 0)).code).toBe('cannot-act');
  game.until('shoot');
  expect(game.refusal(() => game.order({ type: 'run', unit: game.id('Blue') })).code).toBe('cannot-act');
  expect(game.shoot('Blue', 'Red').lastRoll('hit').target).toBe(6);
  expect(game.end().view.active).toBe(0);
  expect(game.unit('Blue').conditions).toEqual([]);
});

test('it fires no Overwatch', () => {
  expect(dived().end().charge('Red', 'Blue').rolls().at(-1).purpose).toBe('charge');
});

test.each([
  ['bikes', { type: 'bike' }, { advancedRules: { jink: false } }],
  ['the Fearless', { rules: ['fearless'] }, {}],
  ['anyone with the advanced rule off', {}, { advancedRules: { goToGround: false } }],
])('it is not offered to %s', (_, target, options) => {
  expect(wound(underFire(target, options)).model('Blue').status).toBe('slain');
});

test('it is not offered when nothing wounds', () => {
  expect(underFire().dice(6, 1).shoot('Red', 'Blue').view.busy).toBe(false);
});

test.each([
  ['always', 'table'],
  ['never', 'slain'],
])('a standing order of %s answers at once', (goToGround, status) => {
  const game = wound(standing(underFire(), 1, { goToGround }));
  expect([game.view.busy, game.model('Blue').status]).toEqual([false, status]);
});
