import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { faceOff, fallen, field, firing, just, lock, ONES, volley, withSkill } from '../drill.ts';

const [COOL, HIT, ARROW] = [2, 5, 4];
const [EAST, NORTH] = [360, 270];
const cannon = (placements) => field({ raphael: just({ 1: at(20, 10) }), ...placements });
const fireAt = (game, aim, ...dice) =>
  game
    .dice(COOL, ...dice, ONES)
    .shoot('raphael', 'anarkus', firing(game, ['Marine 1', 'plasma-cannon', aim]))
    .carryOn();
const landing = (game) => game.eventsOf('blast')[0].landed;

test('on a Hit, every base that is even partly under the 3" marker is hit', () => {
  const game = fireAt(cannon({ anarkus: [at(20, 30), at(21.98, 30), at(18, 30)] }), at(20, 30), HIT);
  expect(game.lastRoll('wound').dice).toHaveLength(2);
});

test('on an arrow it moves 2D6 less the firer’s Ballistic Skill', () => {
  const game = fireAt(cannon({ anarkus: [at(20, 30)] }), at(20, 30), ARROW, EAST, 4, 5);
  expect(landing(game)).toEqual({ x: 25, y: 30, r: 1.5 });
  expect(game.rolls('wound')).toEqual([]);
});

test('a scatter of less than the Ballistic Skill stays put', () => {
  expect(landing(fireAt(cannon({ anarkus: [at(20, 30)] }), at(20, 30), ARROW, EAST, 1, 2))).toMatchObject(at(20, 30));
});

test('the wounds go to the models closest to the firer, not those under the marker', () => {
  const game = fireAt(cannon({ anarkus: row(4, 20, 24, 0, 2.5) }), at(20, 31.5), HIT, 6);
  expect(fallen(game)).toEqual(['Anarkus']);
});

test('it may scatter onto friends, even in a combat', () => {
  const game = lock(cannon({ anarkus: [at(20, 30)], turmiel: at(26, 30), kranon: at(26, 30.98) }), [
    'turmiel',
    'kranon',
  ]);
  fireAt(game, at(20, 30), ARROW, EAST, 5, 5, 6, 6, 1);
  expect([game.model('Turmiel').wounds, game.model('Kranon').wounds]).toEqual([1, 2]);
});

test('it may scatter back onto the firer', () => {
  const game = fireAt(cannon({ anarkus: [at(20, 16)] }), at(20, 16), ARROW, NORTH, 5, 5, 6);
  expect(fallen(game)).toEqual(['Marine 1']);
});

test('a centre off the table misses, though the marker still covers a base', () => {
  const game = fireAt(cannon({ anarkus: [at(47.4, 12)] }), at(47.4, 12), ARROW, EAST, 2, 3);
  expect(game.eventsOf('blast')).toMatchObject([{ hits: [] }]);
});

test.each([
  ['at open ground', at(24, 30)],
  ['over a friend', at(22, 30)],
  ['at a model out of range', at(14, 47)],
])('it may not be aimed %s', (_, aim) => {
  const game = cannon({ anarkus: [at(19.5, 30), at(22, 30), at(14, 47)], turmiel: at(22, 31.9) });
  const shots = firing(game, ['Marine 1', 'plasma-cannon', aim]);
  expect(game.refusal(() => game.shoot('raphael', 'anarkus', shots)).code).toBe('invalid-aim');
});

test('left to the referee, it is centred where it covers most', () => {
  const game = cannon({ anarkus: row(3, 20, 30) })
    .dice(COOL, HIT, ONES)
    .shoot('raphael', 'anarkus');
  expect(landing(game)).toMatchObject(at(21.5, 30));
});

test('a rule that re-rolls a miss re-rolls the scatter die', () => {
  const game = withSkill(faceOff({ weapons: ['plasma-cannon'] }, {}, 20), 'Red', 'master-crafted');
  expect(fallen(volley(game, COOL, ARROW, HIT, 6))).toEqual(['Blue']);
});
