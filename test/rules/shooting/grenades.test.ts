import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import { field, firing, ONES } from '../drill.ts';

const close = (options?) => field({ raphael: at(10, 10), anarkus: at(14, 16) }, options).dice(ONES);
const refusalOf = (game, ...shots) => game.refusal(() => game.shoot('raphael', 'anarkus', firing(game, ...shots)));

test('one model may throw a grenade while the rest shoot', () => {
  const game = close();
  game.shoot('raphael', 'anarkus', firing(game, ['Marine 3', 'krak-grenade'], ['Marine 4', 'boltgun']));
  expect(game.eventsOf('fired').map(({ weapon }) => weapon)).toEqual(['krak-grenade', 'boltgun']);
});

test('a second grenade is refused, and so is a gun as well as a grenade', () => {
  expect(refusalOf(close(), ['Marine 3', 'krak-grenade'], ['Marine 4', 'frag-grenade']).message).toMatch(/one model/);
  expect(refusalOf(close(), ['Marine 3', 'krak-grenade'], ['Marine 3', 'boltgun']).code).toBe('invalid-option');
});

test('none is thrown with the advanced rule off', () => {
  expect(refusalOf(close({ advancedRules: { grenades: false } }), ['Marine 3', 'krak-grenade']).code).toBe(
    'invalid-weapon',
  );
});
