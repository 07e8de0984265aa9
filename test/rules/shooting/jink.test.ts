import { expect, test } from 'vitest';
import { at, scenario } from '../../support/scenario.ts';
import { carnage, faceOff, field, firing, ONES, skipTo, standing, troops } from '../drill.ts';

const BIKE = { type: 'bike', save: 3, weapons: ['bolt-pistol'] };
const targeted = (weapon, options?) => faceOff({ weapons: [weapon] }, BIKE, 8, options);

test('a bike that Jinks gets a 4+ cover save against plasma', () => {
  const game = scenario({ kranon: at(10, 10), arion: at(10, 18) }).shootingPhase('chaos');
  game.dice(3, 4, 4).shoot('kranon', 'arion').answer('jink', true);
  expect(game.unit('arion').models).toHaveLength(3);
  expect(game.lastRoll()).toMatchObject({ purpose: 'save', target: 4, reasons: ['jink'] });
});

test.each([
  ['plasma-pistol', true],
  ['bolt-pistol', false],
])('the owner is asked before To Hit; against a %s the default is %s', (weapon, value) => {
  const game = targeted(weapon).shoot('Red', 'Blue');
  expect(game.decision()).toMatchObject({ kind: 'jink', seat: 1, default: { value } });
});

test('it fires Snap Shots in its next turn, and normally in the one after', () => {
  const game = targeted('bolt-pistol').dice(ONES).shoot('Red', 'Blue').answer('jink', true);
  const nextShot = () => skipTo(game, 1, 'shoot').shoot('Blue', 'Red').lastRoll('hit').target;
  expect([nextShot(), nextShot()]).toEqual([6, 3]);
});

test('with four players it lasts until its owner has had a turn, and is not asked again', () => {
  const gunner = (name) => [troops(name, { weapons: ['plasma-pistol'] })];
  const game = carnage({ A: at(20, 10), B: at(24, 10), D: at(22, 18) }, [
    gunner('A'),
    gunner('B'),
    gunner('C'),
    [troops('D', BIKE)],
  ]);
  game.dice(2).shoot('A', 'D').answer('jink', true);
  skipTo(game, 1, 'shoot').dice(6, 6, 4).shoot('B', 'D');
  expect(game.lastRoll()).toMatchObject({ purpose: 'save', reasons: ['jink'] });
  expect(skipTo(game, 3, 'shoot').unit('D').conditions).toEqual(['jinking']);
  expect(skipTo(game, 0, 'move').unit('D').conditions).toEqual([]);
});

test('it is no help against a flamer', () => {
  const game = faceOff({ weapons: ['flamer'] }, { type: 'bike' }, 4)
    .dice(6)
    .shoot('Red', 'Blue')
    .answer('jink', true);
  expect(game.model('Blue').status).toBe('slain');
});

test.each([
  ['the advanced rule off', {}, { advancedRules: { jink: false } }, 'slain'],
  ['a standing order never to', { jink: 'never' }, {}, 'slain'],
  ['a standing order always to', { jink: 'always' }, {}, 'table'],
])('with %s, nobody is asked', (_, orders, options, status) => {
  const game = standing(targeted('plasma-pistol', options), 1, orders).dice(6, 6, 4).shoot('Red', 'Blue');
  expect([game.view.busy, game.model('Blue').status]).toEqual([false, status]);
});

test('a character on foot keeps his aim when the bikes that he has joined Jink', () => {
  const game = field({ arion: [at(20, 10)], turmiel: at(22, 10), anarkus: at(20, 18) });
  game
    .withUnit('arion', { conditions: ['jinking'] })
    .withUnit('turmiel', { joined: game.id('arion'), conditions: ['jinking'] })
    .dice(ONES)
    .shoot('arion', 'anarkus', firing(game, ['Turmiel', 'bolt-pistol'], ['Arion', 'bolt-pistol']));
  expect(game.rolls('hit').map(({ target }) => target)).toEqual([2, 6]);
});
