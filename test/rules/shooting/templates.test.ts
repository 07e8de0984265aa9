import { expect, test } from 'vitest';
import { at, piece, row } from '../../support/scenario.ts';
import { faceOff, fallen, field, firing, just, ONES, repeat, troops, volley } from '../drill.ts';

const flaming = (placements, options = {}) =>
  field({ Red: at(20, 10), ...placements }, { red: [troops('Red', { weapons: ['flamer'] })], ...options });

test('every model under the template is hit, out to 8.25" from the base', () => {
  // The gaps are 1.02", 3.42", 5.82", 8.22" and 10.62".
  const game = flaming({ anarkus: row(5, 20, 12, 0, 2.4) }).dice(repeat(4, 3));
  expect(fallen(game.shoot('Red', 'anarkus').carryOn())).toHaveLength(4);
});

test('the template is 2.7" across at its widest', () => {
  const hits = (aside) => {
    const game = flaming({ anarkus: [at(20, 17.39), at(20 + aside, 17.39)] }).dice(ONES);
    return game.shoot('Red', 'anarkus', firing(game, ['Red', 'flamer', at(20, 17)])).lastRoll('wound').dice.length;
  };
  expect([hits(1.83), hits(1.88)]).toEqual([2, 1]);
});

test('it allows no cover save, though armour and invulnerable saves stand', () => {
  const saveOf = (target) =>
    volley(faceOff({ weapons: ['flamer'] }, target, 4, { terrain: [piece('ruin', 17, 13, 6, 4)] }), 6).lastRoll('save')
      ?.target;
  expect([{}, { save: 4 }, { invulnerable: 6 }].map(saveOf)).toEqual([undefined, 4, 6]);
});

test('it burns any other enemy unit beneath it', () => {
  const game = flaming({ anarkus: [at(20, 14)], tetchvar: [at(20, 17)] });
  expect(fallen(game.dice(6, 6).shoot('Red', 'anarkus').carryOn())).toEqual(
    expect.arrayContaining(['Anarkus', 'Tetchvar']),
  );
});

test('it may not be laid over a friend', () => {
  const game = flaming({ anarkus: [at(20, 13)], raphael: row(3, 19, 15.5, 1) });
  expect(game.refusal(() => game.shoot('Red', 'anarkus')).code).toBe('invalid-aim');
});

test('an aim that misses the target is refused', () => {
  const game = flaming({ anarkus: [at(20, 14)] });
  expect(game.refusal(() => game.shoot('Red', 'anarkus', firing(game, ['Red', 'flamer', at(26, 10)]))).code).toBe(
    'invalid-aim',
  );
});

test('left to the referee, it covers as many as it can', () => {
  const game = flaming({ anarkus: just({ 2: at(20, 12), 3: at(24, 12), 4: at(25.5, 12.7), 5: at(27, 13.4) }) });
  expect(game.dice(ONES).shoot('Red', 'anarkus').lastRoll('wound').dice).toHaveLength(3);
});

test('it cannot fire Snap Shots', () => {
  const game = flaming({ anarkus: [at(20, 14)] }).withUnit('Red', { conditions: ['gone-to-ground'] });
  expect(game.refusal(() => game.shoot('Red', 'anarkus')).code).toBe('invalid-weapon');
});
