import { expect, test } from 'vitest';
import { at, piece } from '../../support/scenario.ts';
import { field, just } from '../drill.ts';
import { damageTo, fireOn, gun, hunt } from './helbrute.ts';

test.each([
  ['front', 12, at(26.9, 13)],
  ['side', 12, at(27.1, 13)],
  ['side', 12, at(12.9, 27)],
  ['rear', 10, at(13.1, 27)],
])('four arcs of 90°: a shot from the %s meets armour %i', (arc, armour, Red) => {
  expect(fireOn(hunt(gun(7), { Red }), 6, 1).lastRoll().reasons).toEqual([`S7 v ${arc} armour ${armour}`]);
});

test.each([
  [4, 3, []],
  [5, 2, ['glancing']],
  [6, 2, ['penetrating', 'shaken']],
])('S7 and a %i against armour 12 leaves %i Hull Points', (die, left, damage) => {
  const game = fireOn(hunt(gun(7)), 6, die, 1);
  expect([game.model('Helbrute').wounds, damageTo(game)]).toEqual([left, damage]);
});

test('firers of one unit in different arcs each meet their own armour', () => {
  const game = field({ helbrute: at(20, 20), raphael: just({ 3: at(32, 31), 4: at(31, 33) }) });
  game.withModel('Helbrute', { facing: 270 }).dice(6, 6, 6).shoot('raphael', 'helbrute');
  expect(game.rolls('penetration')).toMatchObject([{ model: game.model('Marine 4').id, total: 10 }]);
  expect(damageTo(game)).toEqual(['glancing']);
});

test('a cover save comes before the Hull Point and the damage roll', () => {
  const game = fireOn(hunt(gun(10, 1), {}, { terrain: [piece('ruin', 17, 17, 6, 6)] }), 6, 6, 4);
  expect([game.lastRoll().target, game.model('Helbrute').wounds, damageTo(game)]).toEqual([4, 3, []]);
});

test.each([
  [12, 2],
  [12.01, 1],
])('Melta at %f" rolls %i dice', (gap, dice) => {
  const game = fireOn(hunt('multi-melta', { Red: at(20, Math.round((18.33 - gap) * 100) / 100) }), 6, 1, 1);
  expect(game.lastRoll('penetration').dice).toHaveLength(dice);
});

test.each([
  [5, 1, []],
  [6, 1, ['penetrating', 'shaken']],
])('Rending adds D3 only to a 6: the assault cannon rolls a %i', (die, d3, damage) => {
  expect(damageTo(fireOn(hunt('assault-cannon'), 6, 1, 1, 1, die, d3, 1))).toEqual(damage);
});

test('out of Hull Points it is a wreck: difficult terrain with 5+ cover', () => {
  const game = fireOn(hunt(gun(7, 2, 'Assault 3')), 6, 6, 6, 5, 5, 5);
  expect(game.model('Helbrute')).toMatchObject({ status: 'slain', killer: 0 });
  expect(game.view.terrain).toMatchObject([{ kind: 'wreck', difficult: true, impassable: false, cover: 5 }]);
});

test('Balthasar’s plasma stuns it, as in the rulebook’s example', () => {
  const game = field({ helbrute: at(20, 20), balthasar: at(20, 5) }).withModel('Helbrute', { facing: 270 });
  game
    .dice(2, 6, 3)
    .shoot('balthasar', 'helbrute', { fire: [{ model: game.model('Balthasar').id, weapon: 'combi-plasma' }] });
  expect(game.rolls().slice(1)).toMatchObject([{ total: 13 }, { total: 4 }]);
  expect([game.model('Helbrute').wounds, game.unit('helbrute').conditions]).toEqual([2, ['stunned']]);
});
