import { expect, test } from 'vitest';
import { at, scenario } from '../../support/scenario.ts';
import { fallen, fight, gapBetween, melee, ONES, repeat, skipTo, troops, withSkill } from '../drill.ts';

const WINS_BY_TWO = [repeat(4, 6), 1].flat();
const BREAKS = [...WINS_BY_TWO, 6, 6];
const mauling = (red = {}, blue = {}, options = {}) => melee({ a: 2, ...red }, { w: 3, ...blue }, options);
const isLocked = (game) => game.unit('Red').engaged.length > 0;

test('a tie needs no Morale check, and the combat goes on', () => {
  const game = fight(melee({ w: 2 }, { w: 2 }), repeat(4, 6));
  expect([game.rolls('morale'), isLocked(game)]).toEqual([[], true]);
});

test('saved wounds do not count', () => {
  expect(fight(mauling({}, { save: 3 }), repeat(6, 6)).eventsOf('combat-result')).toMatchObject([{ losers: [] }]);
});

test.each([
  [[3, 3], true],
  [[3, 4], false],
])('losing by 2 at Ld 8, a roll of %o holds: %s', (dice, holds) => {
  const game = fight(mauling(), WINS_BY_TWO, dice, 1, 6);
  expect([game.rolls('morale')[0].target, isLocked(game)]).toEqual([6, holds]);
});

test('Stubborn ignores the margin, and Fearless the check', () => {
  expect(fight(withSkill(mauling(), 'Blue', 'stubborn'), WINS_BY_TWO).lastRoll('morale').target).toBe(8);
  expect(fight(withSkill(mauling(), 'Blue', 'fearless'), BREAKS).rolls('morale')).toEqual([]);
});

test.each([
  [3, 4, 'slain'],
  [3, 5, 'table'],
])('a Sweeping Advance at Initiative 5 and a %i, against 4 and a %i, leaves the loser %s', (winner, loser, status) => {
  expect(fight(mauling({ i: 5 }), BREAKS, winner, loser).model('Blue').status).toBe(status);
});

test('the winner may let the loser go', () => {
  const game = mauling().dice(BREAKS, ONES).end();
  expect(game.decision()).toMatchObject({ kind: 'sweeping-advance', seat: 0, default: { value: true } });
  expect(game.answer('sweeping-advance', false).lastRoll().purpose).toBe('fall-back');
});

test('a loser who escapes runs 2D6" straight away from the enemy', () => {
  expect(fight(mauling(), BREAKS, 1, 6, 4, 5).model('Blue')).toMatchObject(at(20, 19.98));
});

test.each([
  [true, 'table'],
  [false, 'slain'],
])('with And They Shall Know No Fear %s, a Dark Angel who is caught is left %s', (noFear, status) => {
  const game = fight(mauling({}, { rules: ['no-fear'] }, { advancedRules: { noFear } }), BREAKS, 6, 1);
  expect([game.model('Blue').status, isLocked(game), game.rolls('consolidate').length]).toEqual([
    status,
    noFear,
    noFear ? 0 : 1,
  ]);
});

test.each([
  ['wiped out', { w: 2 }, WINS_BY_TWO],
  ['put to flight', {}, [...BREAKS, 1, 6, 6, 6]],
])('a winner whose enemy is %s Consolidates up to D6"', (_, blue, dice) => {
  const game = mauling({}, blue).dice(dice, 4, ONES).end().until('consolidate');
  expect(game.decision()).toMatchObject({ seat: 0, range: 4, default: { type: 'stay' } });
  expect(game.refusal(() => game.shift('Red', 4.01, 0)).code).toBe('too-far');
  expect(game.shift('Red', -4, 0).model('Red').x).toBe(16);
});

test('a side that is wiped out wins nothing, however many wounds it dealt', () => {
  const game = fight(melee({ a: 2 }, { w: 3 }), repeat(6, 6));
  expect([fallen(game), game.rolls('morale')]).toEqual([['Red'], []]);
});

test('a Sweeping Advance that takes the last enemy ends the game there', () => {
  const armies = [troops('Red'), troops('Blue', { w: 2 })].map((unit) => ({ units: [unit] }));
  const game = scenario({ Red: at(20, 10), Blue: at(20, 13) }, { armies }).assaultPhase(0);
  game.dice(6, 6, 6, 1, 6, 1, 6, 6, 6, 1).charge('Red', 'Blue').answer('charge-move').answer('sweeping-advance');
  expect(game.view.result.winners).toEqual([0]);
});

test('two who cannot hurt each other are parted by 1" after three rounds', () => {
  const game = skipTo(fight(melee({ s: 1, t: 9 }, { s: 1, t: 9 })), 0, 'move');
  expect(isLocked(game)).toBe(true);
  expect(isLocked(skipTo(game, 1, 'move'))).toBe(false);
  expect(gapBetween(game.model('Red'), game.model('Blue'))).toBeCloseTo(1);
});

test('they stay locked while either could', () => {
  const game = fight(melee({ s: 1, t: 9 }, { s: 6, t: 9 }));
  expect(isLocked(skipTo(skipTo(skipTo(game, 0, 'move'), 1, 'move'), 0, 'move'))).toBe(true);
});
