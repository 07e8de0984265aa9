import { expect, test } from 'vitest';
import { at } from '../../../support/scenario.ts';
import { faceOff, firingLine, gun, standing, volley } from '../../drill.ts';

test('a Bike moves 12", Turbo-boosts 12", and cannot Run', () => {
  const game = faceOff({ type: 'bike' }, {}, 20);
  expect(game.decision()).toMatchObject({ boost: [game.id('Red')], boostRanges: [12] });
  expect(game.decision().run).not.toContain(game.id('Red'));
  expect(game.movementPhase(0).move('Red', at(40, 10)).model('Red').x).toBe(32);
});

test('it is never Pinned', () => {
  const game = standing(firingLine(gun('Pinning'), { type: 'bike', w: 2 }), 1, { jink: 'never' });
  expect([volley(game, 6, 6).model('Blue').wounds, game.rolls('pinning')]).toEqual([1, []]);
});
