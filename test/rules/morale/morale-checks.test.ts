import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { faceOff, field, firing, lock, ONES, repeat, troops, withTrait } from '../drill.ts';

const gunner = (shots) => ({
  weapons: [{ name: 'Test gun', range: 30, type: `Assault ${shots}`, strength: 4, ap: 1 }],
});
const kill = (game, count, unit = 'Red', target = 'Blue') =>
  game
    .dice(repeat(2 * count, 6))
    .shoot(unit, target)
    .carryOn();
const checks = (game) => game.dice(ONES).end().rolls('morale');

test.each([
  [1, 4, 1],
  [1, 5, 0],
  [2, 8, 1],
  [2, 9, 0],
])('losing %i of %i calls for %i checks, at the end of the phase', (lost, count, expected) => {
  const game = kill(faceOff(gunner(lost), { count }, 20), lost);
  expect(game.rolls('morale')).toEqual([]);
  expect(checks(game)).toHaveLength(expected);
});

test('a phase’s losses are added up, and tested for once', () => {
  const game = faceOff(gunner(1), { count: 8 }, 20, {
    reds: [troops('Ally', gunner(1))],
    others: { Ally: at(25, 10) },
  });
  expect(checks(kill(kill(game, 1), 1, 'Ally'))).toHaveLength(1);
});

test('Wounds that kill nobody call for none', () => {
  expect(checks(kill(faceOff(gunner(2), { w: 3 }, 20), 2))).toEqual([]);
});

test.each([
  [[4, 4], 0],
  [[4, 5], 1],
])('at Ld 8, %o is followed by %i Fall Back moves', (dice, moves) => {
  const game = kill(faceOff(gunner(1), { count: 4 }, 20), 1)
    .dice(dice, ONES)
    .end();
  expect(game.rolls('fall-back')).toHaveLength(moves);
});

test('Sect Tetchvar holds on a 7 under the Deathwing’s fire, as in the rulebook’s example', () => {
  const game = field({ barachiel: at(10, 10), tetchvar: [at(14, 27), ...row(9, 10, 25)] });
  game
    .dice(6, 6, 6, 1, 6, 6, 6)
    .shoot('barachiel', 'tetchvar', firing(game, ['Terminator 1', 'assault-cannon']))
    .carryOn();
  expect(game.dice(3, 4).end().lastRoll()).toMatchObject({ purpose: 'morale', target: 8, total: 7, passed: 1 });
});

test('a joined character counts towards the unit’s size, and lends his Leadership', () => {
  const led = (cultists) => {
    const game = field(
      { Red: at(20, 10), anarkus: row(cultists, 20, 25), kranon: at(20, 27) },
      { red: [troops('Red', gunner(1))] },
    );
    return checks(kill(game.withUnit('kranon', { joined: game.id('anarkus') }), 1, 'Red', 'anarkus'));
  };
  expect([led(4), led(3)]).toMatchObject([[], [{ target: 10 }]]);
});

test('losses to a unit’s own plasma count', () => {
  const game = faceOff({ count: 4, weapons: ['plasma-gun'] }, {}, 20)
    .dice(1, 2, 2, 2)
    .shoot('Red', 'Blue');
  expect(checks(game)).toMatchObject([{ side: 0 }]);
});

test.each([
  ['Fearless', () => faceOff({}, { count: 2, rules: ['fearless'] }, 20)],
  ['already fleeing', () => faceOff({}, { count: 2 }, 20).withUnit('Blue', { conditions: ['falling-back'] })],
  ['locked', () => lock(faceOff({}, { count: 2 }, 0), ['Red', 'Blue'])],
])('a unit that is %s takes none', (_, position) => {
  expect(checks(position().withUnit('Blue', { losses: 2 }))).toEqual([]);
});

test.each([
  ['rallying', 'Kranon', at(20, 12.02), 10],
  ['rallying', 'Kranon', at(20, 12.01), 8],
  ['dreaded', 'Balthasar', at(20, 12.02), 7],
  ['dreaded', 'Balthasar', at(20, 12.01), 8],
  ['rallying', 'Balthasar', at(20, 12.02), 8],
  ['dreaded', 'Kranon', at(20, 12.02), 8],
])('a %s %s at %o has Cultists test on %i: the trait reaches 12"', (trait, warlord, place, target) => {
  const game = withTrait(field({ [warlord.toLowerCase()]: place, anarkus: row(2, 20, 25, 0, 1.5) }), warlord, trait);
  expect(checks(game.withUnit('anarkus', { losses: 1 }))).toMatchObject([{ target }]);
});
