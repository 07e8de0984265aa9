import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import { faceOff, fight, gapBetween, lock, ONES, rollsOf, standing } from '../drill.ts';

/** Red's first model touches Blue, which is at (20, 10.98), and its second stands here. */
function straggler(place, red = {}, blue = {}) {
  const game = faceOff({ count: 2, ...red }, blue, 0);
  return lock(game.withModel(game.unit('Red').models[1].id, place), ['Red', 'Blue']);
}
const second = (game) => game.unit('Red').models[1];

test('a model out of contact moves up to 3" into it before it strikes', () => {
  const game = fight(straggler(at(23.9, 10.98)));
  expect(gapBetween(second(game), game.model('Blue'))).toBeLessThanOrEqual(0.02);
  expect(rollsOf(game, 'Red', 'hit')[0].dice).toHaveLength(2);
});

test.each([
  [4.9, 2],
  [5.1, 1],
])('from %f" behind a friend in contact, %i models strike: it must end within 2" of him', (gap, dice) => {
  expect(rollsOf(fight(straggler(at(20, Math.round((9.02 - gap) * 100) / 100))), 'Red', 'hit')[0].dice).toHaveLength(
    dice,
  );
});

test('a model piles in at its own Initiative step', () => {
  const { events } = fight(straggler(at(23, 10), { i: 2 }));
  expect(events.map(({ type }) => type).filter((type) => type === 'moved' || type === 'struck')).toEqual([
    'struck',
    'moved',
    'struck',
  ]);
});

test('after a drawn round both sides pile in again, the active player first', () => {
  const game = faceOff({ count: 2 }, { count: 2 }, 0).shootingPhase(1);
  game.withModel(second(game).id, at(28, 8)).withModel(game.unit('Blue').models[1].id, at(12, 13));
  const { events } = fight(lock(game, ['Red', 'Blue']));
  const last = events.slice(events.findIndex(({ type }) => type === 'combat-result'));
  expect(last.flatMap(({ type, unit }) => (type === 'moved' ? game.unit(unit).name : []))).toEqual(['Blue', 'Red']);
});

test('the owner is asked for the route, unless a standing order leaves it to the referee', () => {
  const position = () => straggler(at(23, 10)).dice(ONES);
  expect(position().end().decision()).toMatchObject({ kind: 'pile-in', seat: 0, range: 3 });
  const game = standing(position(), 0, { pileIn: 'never' }).end();
  expect([game.view.busy, game.eventsOf('moved').length]).toEqual([false, 1]);
});

test('with no contact left after Pile In, the combat ends and both sides Consolidate', () => {
  const game = straggler(at(40, 10), { rules: ['fearless'] }, { i: 5 });
  fight(game, 6, 6);
  expect([game.unit('Red').engaged, game.unit('Blue').engaged]).toEqual([[], []]);
  expect(game.rolls('consolidate').map(({ side }) => side)).toEqual([0, 1]);
});
