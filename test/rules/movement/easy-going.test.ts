import { expect, test } from 'vitest';
import { overlapsPiece } from '../../../server/rules/geometry/index.ts';
import { at, piece } from '../../support/scenario.ts';
import { faceOff, field, gapBetween, lock, ONES } from '../drill.ts';

const easy = (game) => game.edit(({ state }) => Object.assign(state, { going: 'easy' }));
const walledIn = ({ view }) =>
  view.models.filter((model) => model.status === 'table' && overlapsPiece(model, view.terrain[0]));
const wall = (x, y, width, height) => ({ terrain: [piece('wall', x, y, width, height, { cover: null })] });
const charge = (game, ...dice) => easy(game).end().dice(dice, ONES).charge('Red', 'Blue');

// Red stands at (20, 10), and Blue 4" away at (20, 14.98).
test('a charge crosses a wall', () => {
  const game = charge(faceOff({}, {}, 4, wall(10, 11.5, 20, 1)), 2, 2).until('move');
  expect(game.unit('Red').engaged).toEqual([game.id('Blue')]);
});

test('a charge that would end in a wall is measured round it', () => {
  const hugging = () => faceOff({}, {}, 4, wall(19, 13.4, 2, 1));
  expect(charge(hugging(), 2, 2).eventsOf('charge')[0].reached).toBe(false);
  const game = charge(hugging(), 4, 4).until('move');
  expect(walledIn(game)).toEqual([]);
  expect(game.unit('Red').engaged).toEqual([game.id('Blue')]);
});

test('a charge still makes contact when a longer move would leave a straggler in the wall', () => {
  const game = faceOff({ count: 2 }, {}, 4, wall(5, 11.5, 30, 1));
  game.withModel(game.unit('Red').models[1].id, at(20, 6));
  charge(game, 3, 3).answer('charge-move');
  expect(walledIn(game)).toEqual([]);
  expect(gapBetween(game.unit('Red').models[0], game.model('Blue'))).toBeLessThanOrEqual(0.02);
});

test('a charge may not be redrawn to end in a wall', () => {
  const game = charge(faceOff({}, {}, 4, wall(18, 14.5, 1, 1)), 3, 3);
  const paths = [{ model: game.model('Red').id, path: [at(19.02, 14), at(19.02, 14.98)] }];
  expect(game.refusal(() => game.move('Red', { paths })).code).toBe('impassable');
});

test('a Pile In does not end in a wall', () => {
  const game = faceOff({ count: 2 }, {}, 0, wall(22, 9, 2, 4));
  game.withModel(game.unit('Red').models[1].id, at(26, 10.98));
  easy(lock(game, ['Red', 'Blue']))
    .dice(ONES)
    .end()
    .answer('pile-in');
  expect(walledIn(game)).toEqual([]);
});

test('a Fall Back does not end in a wall', () => {
  const game = easy(field({ anarkus: [at(20, 12)] }, wall(18, 4, 4, 2)));
  game.withUnit('anarkus', { losses: 9 }).dice(6, 6, 3, 4, ONES).end().until('move', 'charge');
  expect(walledIn(game)).toEqual([]);
  expect(game.model('Anarkus').y).toBeLessThan(7);
});
