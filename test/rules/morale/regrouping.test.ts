import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { field, ONES, skipTo, withSkill } from '../drill.ts';

const fleeing = (unit, count, options = {}) =>
  field({ [unit]: row(count, 18, 20), balthasar: at(18, 28), kranon: at(24, 28) }, options).withUnit(unit, {
    conditions: ['falling-back'],
  });
const nextTurn = (game, unit, ...dice) => {
  const { side } = game.unit(unit);
  return skipTo(game.shootingPhase(1 - side).dice(...dice), side, 'move');
};
const regroups = (game, unit, ...dice) => nextTurn(game, unit, ...dice).unit(unit).conditions.length === 0;

test.each([
  [3, [4, 4], true],
  [3, [4, 5], false],
  [2, [1, 2], false],
  [2, [1, 1], true],
])('with %i of ten left and Ld 8, %o Regroups: %s', (left, dice, expected) => {
  expect(regroups(fleeing('anarkus', left), 'anarkus', dice, 1, 1)).toBe(expected);
});

test('exactly a quarter is enough to use its Leadership', () => {
  const blue = [{ unit: 'anarkus', name: 'Mob', size: 8 }];
  expect(regroups(fleeing('Mob', 2, { blue }), 'Mob', 4, 4)).toBe(true);
});

test('it then moves 3" and shoots as usual, but cannot Run or charge', () => {
  const game = nextTurn(fleeing('anarkus', 3), 'anarkus', ONES);
  expect(game.refusal(() => game.shift('anarkus', 0, 3.01))).toMatchObject({ code: 'too-far', limit: 3 });
  expect(game.shift('anarkus', 0, 3).until('shoot').decision().run).not.toContain(game.id('anarkus'));
  expect(game.shoot('anarkus', 'balthasar').lastRoll('hit').target).toBe(4);
  expect(
    game
      .end()
      .decision()
      .charges.map(({ unit }) => unit),
  ).toEqual([game.id('kranon')]);
});

test('Dark Angels Regroup without a roll, however few are left', () => {
  expect(regroups(fleeing('raphael', 1), 'raphael')).toBe(true);
});

test('with that advanced rule off, they test like anyone else', () => {
  expect(regroups(fleeing('raphael', 1, { advancedRules: { noFear: false } }), 'raphael', 1, 2, 1, 1)).toBe(false);
});

test('the Fearless need no roll', () => {
  expect(regroups(withSkill(fleeing('anarkus', 1), 'Anarkus', 'fearless'), 'anarkus')).toBe(true);
});
