import { expect, test } from 'vitest';
import { at, piece } from '../../support/scenario.ts';
import { assault, faceOff, field, ONES, skipTo, withSkill, withTrait } from '../drill.ts';

const intoWoods = (red = {}, options = {}) =>
  faceOff(red, {}, 5, { terrain: [piece('woods', 17, 15, 6, 4)], ...options });
const rangeOf = (game) => game.eventsOf('charge')[0].range;
const initiatives = (game) =>
  game.eventsOf('struck').flatMap(({ unit, initiative }) => (unit === game.id('Red') ? initiative : []));

test('a charge at a defender in cover is 2" shorter and strikes at Initiative 1, in that round only', () => {
  const game = assault(intoWoods());
  expect(rangeOf(game)).toBe(10);
  expect(initiatives(skipTo(game, 0, 'move'))).toEqual([1, 4]);
});

test.each([true, false])('frag grenades keep the Initiative but not the 2", with the Grenades rule %s', (grenades) => {
  const game = assault(intoWoods({ weapons: ['frag-grenade'] }, { advancedRules: { grenades } }));
  expect([rangeOf(game), initiatives(game)]).toEqual([10, [4]]);
});

test('Move Through Cover, as a skill or from the Warlord, keeps the 2"', () => {
  expect(rangeOf(assault(withSkill(intoWoods(), 'Red', 'move-through-cover')))).toBe(12);
  expect(rangeOf(assault(withTrait(intoWoods(), 'Red', 'pathfinder')))).toBe(12);
});

test('a defender behind a barricade is in cover', () => {
  expect(rangeOf(assault(faceOff({}, {}, 5, { terrain: [piece('barricade', 17, 14, 6, 0.5)] })))).toBe(10);
});

test.each([
  [14, 12],
  [18, 10],
])('only the defender nearest the charger counts: from x = %i the range is %i', (x, range) => {
  const game = field(
    { turmiel: at(x, 10), anarkus: [at(15, 16), at(17.5, 16)] },
    { terrain: [piece('woods', 17, 15.6, 4, 4)] },
  );
  expect(rangeOf(game.end().dice(6, 6, ONES).charge('turmiel', 'anarkus').answer('overwatch', false))).toBe(range);
});
