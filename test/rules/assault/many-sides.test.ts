import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import { carnage, fight, lock, ONES, repeat, skipTo, troops } from '../drill.ts';

const NAMES = ['A', 'B', 'C', 'D'];

/** One model a side, in a file with each touching the next. Each strikes in turn, A first. */
function file(count, models = {}) {
  const placements = Object.fromEntries(
    NAMES.slice(0, count).map((name, index) => [name, at(20, (1000 + 98 * index) / 100)]),
  );
  const game = carnage(
    placements,
    NAMES.map((name, index) => [troops(name, { w: 9, a: 3, i: 6 - index, ...models[name] })]),
  );
  return lock(game, ...NAMES.slice(1, count).map((name, index) => [NAMES[index], name]));
}

/** The dice with which three attacks deal this many wounds. */
const deals = (wounds) => [...repeat(wounds, 6), ...repeat(3 - wounds, 1), ...repeat(wounds, 6)];
const tests = (game) => game.rolls('morale').map(({ side, target }) => [NAMES[side], target]);

test('of three, each compares its wounds with the best enemy that it touches', () => {
  expect(tests(fight(file(3), deals(3), deals(1), deals(0)))).toEqual([
    ['B', 6],
    ['C', 7],
  ]);
});

test('of four, two may win at once', () => {
  expect(tests(fight(file(4), deals(3), deals(0), deals(1), deals(2)))).toEqual([
    ['B', 5],
    ['C', 7],
  ]);
});

test('a loser between two enemies must escape both', () => {
  const game = fight(file(3), deals(1), deals(0), deals(1), 6, 6, 1, 6, 6, 1);
  expect(game.rolls('sweeping-advance').map(({ side }) => side)).toEqual([0, 1, 2, 1]);
  expect(game.model('B')).toMatchObject({ status: 'slain', killer: 2 });
});

test('when their common enemy is gone, two who never fought each other Consolidate', () => {
  const game = fight(file(3, { B: { w: 1, i: 1 }, C: { i: 6 } }), deals(1));
  expect(game.rolls('consolidate').map(({ side }) => side)).toEqual([0, 2]);
  expect(game.unit('A').engaged).toEqual([]);
});

test('a combat is fought only in the turns of those who are in it', () => {
  const game = file(2).dice(ONES);
  const rounds = [1, 2, 3, 0].map((side) => skipTo(game, side, 'move').eventsOf('combat').length);
  expect(rounds).toEqual([1, 2, 2, 2]);
});

test('a player who concedes in the middle of a combat leaves the others to fight on', () => {
  const game = file(3).dice(ONES).end().until('strike');
  game.submit({ type: 'concede', seat: 2 }).until('move');
  expect([game.model('C').status, game.unit('B').engaged]).toEqual(['fled', [game.id('A')]]);
});
