import { expect, test } from 'vitest';
import { piece } from '../../support/scenario.ts';
import { faceOff, standing } from '../drill.ts';
import { expectMean, woundsLost } from './simulate.ts';

const ask = (game) => game.query({ type: 'charge', unit: game.id('Red'), target: game.id('Blue') });

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('the odds of a %i" charge', (gap) => {
  const ways = [36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1][gap - 2];
  expect(ask(faceOff({}, {}, gap))).toMatchObject({ needed: gap, odds: expect.closeTo(ways / 36, 6) });
});

test.each([
  ['7" in the open', () => faceOff({}, {}, 7), 21 / 36],
  ['7" into cover', () => faceOff({}, {}, 7, { terrain: [piece('woods', 17, 17, 6, 4)] }), 10 / 36],
  // Of the 33 failures, eight keep a 6 and need a 5+, nine keep a 5 and need a 6, and sixteen roll both again.
  ['11" with Fleet', () => faceOff({ rules: ['fleet'] }, {}, 11), (3 + 8 * (2 / 6) + 9 * (1 / 6) + 16 * (3 / 36)) / 36],
])('%s: the query and the dice agree with the arithmetic', (_, position, odds) => {
  const game = position().end();
  expect(ask(game).odds).toBeCloseTo(odds, 6);
  expectMean(game, (run) => run.charge('Red', 'Blue').eventsOf('charge')[0].reached, odds);
});

test('a charge that no roll could make has no odds', () => {
  expect(ask(faceOff({}, {}, 11, { terrain: [piece('woods', 17, 21, 6, 4)] }))).toMatchObject({
    needed: null,
    odds: 0,
    intoCover: true,
  });
});

/** Nobody dies or runs, so that every attack is made. */
const stalwart = ({ rules = [], ...model }) => ({ w: 10, rules: ['fearless', ...rules], ...model });

test.each([
  [
    'a swordsman against a Cultist',
    { a: 2, save: 3, weapons: ['power-sword', 'bolt-pistol'] },
    { ws: 3, s: 3, t: 3, save: 6, weapons: ['flamer'] },
    { dealt: 4 * (4 / 6) * (4 / 6), taken: (3 / 6) * (2 / 6) * (2 / 6), overwatch: 2 * (3 / 6) * (2 / 6) },
  ],
  [
    'claws against a fist',
    { a: 2, invulnerable: 5, weapons: ['lightning-claw', 'lightning-claw'] },
    { a: 2, save: 2, weapons: ['power-fist'] },
    { dealt: 4 * (3 / 6) * (3 / 4) * (1 / 6), taken: 2 * (3 / 6) * (5 / 6) * (4 / 6), overwatch: 0 },
  ],
  [
    'the rules that a charge wakes',
    { rules: ['rage', 'furious-charge', 'hatred', 'hammer-of-wrath'] },
    { rules: ['counter-attack', 'preferred-enemy'] },
    { dealt: 3 / 6 + 3 * (3 / 4) * (4 / 6), taken: 2 * (7 / 12) * (7 / 12), overwatch: 0 },
  ],
])('%s: the query and the dice agree with the arithmetic', (_, red, blue, expected) => {
  const game = standing(faceOff(stalwart(red), stalwart(blue), 2), 1, { overwatch: 'always' }).end();
  for (const [name, value] of Object.entries(expected)) expect(ask(game)[name], name).toBeCloseTo(value, 6);
  const lead = (run) => woundsLost(run.charge('Red', 'Blue').carryOn(), 'Blue') - woundsLost(run, 'Red');
  expectMean(game, lead, expected.dealt - expected.taken - expected.overwatch);
});
