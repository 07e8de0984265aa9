import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import { field, fight, lock, melee, ONES, repeat, rollsOf, troops } from '../drill.ts';

/** Red at (20, 10) touches Blue at (20, 10.98), and so does an ally of Red's. */
const twoOnOne = (red = {}, blue = {}, ally = {}) =>
  lock(melee(red, blue, { reds: [troops('Ally', ally)], others: { Ally: at(20.98, 10.98) } }), ['Ally', 'Blue']);
const inflicted = (game) => game.eventsOf('combat-result')[0].wounds.map((side) => side.inflicted);

test('the active player picks the order of combats', () => {
  const others = { Ally: at(30, 10), Foe: at(30, 10.98) };
  const game = lock(melee({}, {}, { reds: [troops('Ally')], blues: [troops('Foe')], others }), ['Ally', 'Foe']);
  game.dice(ONES).end().answer('combat', 1);
  expect(game.eventsOf('combat').map(({ units }) => game.unit(units[0]).name)).toEqual(['Ally', 'Red']);
});

test('a unit may charge into an ongoing combat, and only it gains an attack', () => {
  const game = melee({}, {}, { reds: [troops('Ally')], others: { Ally: at(25, 11) } });
  game.end().dice(6, 6, ONES).charge('Ally', 'Blue').carryOn();
  expect(game.eventsOf('combat')).toHaveLength(1);
  expect(['Red', 'Ally', 'Blue'].map((unit) => rollsOf(game, unit, 'hit')[0].dice.length)).toEqual([1, 2, 1]);
});

test('a model that touches two units picks one: by default, the one it would hurt most', () => {
  const game = twoOnOne({ save: 2 }).dice(ONES).end();
  expect(game.decision()).toMatchObject({ kind: 'strike', seat: 1, default: { blows: [{ target: game.id('Ally') }] } });
  const strike = (unit) =>
    game.order({ type: 'strike', blows: [{ model: game.model('Blue').id, target: game.id(unit) }] });
  expect(game.refusal(() => strike('Idler 0')).code).toBe('invalid-target');
  expect(strike('Red').eventsOf('struck').at(-1).target).toBe(game.id('Red'));
});

test('a side adds its units’ wounds together', () => {
  const game = fight(twoOnOne({}, { w: 3 }), repeat(4, 6));
  expect([inflicted(game), game.lastRoll('morale').target]).toEqual([[2, 0], 6]);
});

test('each losing unit tests; a winner still held by one cannot run the other down, nor Consolidate', () => {
  const game = fight(twoOnOne({ w: 2 }, {}, { w: 2 }), 1, 1, 6, 6, 6, 6, 1, 1, 2, 2);
  expect(game.rolls('morale').map(({ target, passed }) => [target, passed])).toEqual([
    [7, 0],
    [7, 1],
  ]);
  expect([game.rolls('sweeping-advance'), game.rolls('consolidate')]).toEqual([[], []]);
  expect(game.unit('Blue').engaged).toEqual([game.id('Ally')]);
});

test('a Sweeping Advance adds the highest Initiative on each side, and each broken unit is rolled for', () => {
  const game = fight(twoOnOne({ i: 2, w: 2 }, { i: 1 }, { i: 6, w: 2 }), 1, 1, 6, 6, repeat(4, 6), 6, 2, 3, 3, 6, 1);
  expect(game.rolls('sweeping-advance').map(({ total }) => total)).toEqual([7, 8, 7, 7]);
  expect([game.model('Red').status, game.model('Ally').status]).toEqual(['table', 'slain']);
});

test('a unit that piles into an enemy it never charged is locked with it', () => {
  const others = { Ally: at(20.98, 10.98), Foe: at(21.96, 10.98) };
  const game = melee(
    { i: 2 },
    { i: 1 },
    { reds: [troops('Ally', { i: 5, w: 2 })], blues: [troops('Foe', { i: 1, w: 2 })], others },
  );
  lock(game, ['Ally', 'Blue'], ['Ally', 'Foe']).dice(6, 6, 1, 1, 6, 6, 1, 6, 3, 3).end().until('fall-back');
  expect(game.eventsOf('struck').at(1)).toMatchObject({ unit: game.id('Red'), target: game.id('Foe') });
  expect(game.decision().enemies).toEqual([game.id('Ally'), game.id('Red')]);
});

test('wounds fall on models that touch any enemy before a nearer one that touches none', () => {
  const game = field(
    { Red: at(20, 10), Flank: at(26, 10), Blue: [at(20, 10.98), at(20, 12.5), at(26, 10.98)] },
    { red: [troops('Red', { i: 5, a: 2 }), troops('Flank')], blue: [troops('Blue', { count: 3 })] },
  );
  const [, rear] = game.unit('Blue').models;
  fight(lock(game, ['Red', 'Blue'], ['Flank', 'Blue']), 6, 6, 6, 6);
  expect(game.unit('Blue').models.map(({ id }) => id)).toEqual([rear.id]);
});
