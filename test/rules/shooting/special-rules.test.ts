import { expect, test } from 'vitest';
import { at, piece } from '../../support/scenario.ts';
import { faceOff, fallen, troops, volley, withSkill, withTrait } from '../drill.ts';

const skilled = (skill, weapon, target = {}, options = {}) =>
  withSkill(faceOff({ weapons: [weapon] }, target, 10, options), 'Red', skill);
const diceOf = (game, purpose) => game.rolls(purpose).map(({ dice }) => dice);

test('Twin-linked re-rolls each miss, once', () => {
  const game = volley(faceOff({ weapons: ['twin-linked-boltgun'] }, { w: 3 }, 10), 1, 2, 3, 2);
  expect(diceOf(game, 'hit')).toEqual([
    [1, 2],
    [3, 2],
  ]);
  expect(game.lastRoll('wound').dice).toHaveLength(1);
});

test('Master-crafted re-rolls only one', () => {
  expect(diceOf(volley(skilled('master-crafted', 'heavy-stubber'), 2, 2, 1, 2), 'hit')).toEqual([[2, 2, 1], [2]]);
});

test('Rending makes a 6 To Wound AP2', () => {
  const game = volley(faceOff({ weapons: ['assault-cannon'] }, { save: 2, w: 3 }, 10), 3, 3, 1, 1, 5, 6, 2);
  expect(game.rolls('save')).toHaveLength(1);
  expect(game.model('Blue').wounds).toBe(2);
});

test('a Rending 6 wounds any Toughness', () => {
  expect(fallen(volley(skilled('rending-shots', 'autopistol', { t: 10, save: 2 }), 6, 6))).toEqual(['Blue']);
});

test.each([
  [3, []],
  [4, [2]],
  [6, []],
])('Sniper wounds on 4+, and at AP2 on a 6: a %i calls for saves of %o', (die, saves) => {
  const game = volley(skilled('sniper', 'autopistol', { t: 9, save: 2 }), 6, die, 6);
  expect(game.rolls('save').map(({ target }) => target)).toEqual(saves);
  expect(fallen(game)).toHaveLength(die === 6 ? 1 : 0);
});

test('Ignores Cover allows no cover save', () => {
  const game = skilled('ignores-cover', 'autopistol', {}, { terrain: [piece('ruin', 17, 19, 6, 4)] });
  expect(fallen(volley(game, 6, 6, 6))).toEqual(['Blue']);
});

test.each([
  ['fails its test', {}, [6, 6, 4, 5], ['gone-to-ground']],
  ['passes its test', {}, [6, 6, 4, 4], []],
  ['saves the wound', { save: 3 }, [6, 6, 6, 6, 6], []],
  ['is Fearless', { rules: ['fearless'] }, [6, 6, 6, 6], []],
])('Pinning, on a unit that %s', (_, target, dice, conditions) => {
  expect(volley(skilled('pinning', 'autopistol', { w: 2, ...target }), dice).unit('Blue').conditions).toEqual(
    conditions,
  );
});

test('Preferred Enemy re-rolls 1s To Hit and To Wound, and no other failure', () => {
  const game = volley(skilled('preferred-enemy', 'heavy-stubber'), 1, 2, 6, 6, 1, 2, 3);
  expect(diceOf(game, 'hit')).toEqual([[1, 2, 6], [6]]);
  expect(diceOf(game, 'wound')).toEqual([[1, 2], [3]]);
});

test('a skill for blows does nothing for shots', () => {
  expect(volley(skilled('fleshbane', 'bolt-pistol'), 6).lastRoll('wound').target).toBe(4);
});

test.each([
  ['12" away', 32.98, 'table', 2],
  ['further off', 32.99, 'table', 1],
  ['slain', 25, 'slain', 1],
])('a Warlord %s lets friends re-roll 1s To Hit, or not', (_, x, status, rolls) => {
  const game = faceOff({ weapons: ['bolt-pistol'] }, {}, 10, { reds: [troops('Lord')], others: { Lord: at(x, 10) } });
  expect(volley(withTrait(game, 'Lord', 'spotter').withModel('Lord', { status })).rolls('hit')).toHaveLength(rolls);
});
