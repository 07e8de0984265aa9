import { expect, test } from 'vitest';
import { drive } from '../../motor-pool.ts';

test.each([
  ['Infantry', 4],
  ['Bike', 5],
])('%s of Toughness %i is a Bike of Toughness 5', (type, t) => {
  const game = drive({ type, t, wargear: ['Space Marine Bike'] }).shift('Red', 12, 0);
  expect(game.view.profiles[game.model('Red').profile]).toMatchObject({ types: ['bike'], t: 5 });
});
