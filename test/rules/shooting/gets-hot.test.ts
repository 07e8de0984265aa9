import { expect, test } from 'vitest';
import { at, piece } from '../../support/scenario.ts';
import { faceOff, fallen, field, just, volley } from '../drill.ts';

test('each 1 To Hit wounds the firer, who may take his armour save', () => {
  const game = volley(faceOff({ save: 3, w: 3, weapons: ['plasma-gun'] }, {}, 10), 1, 1, 3, 2);
  expect(game.rolls('save')).toMatchObject([{ target: 3 }, { target: 3 }]);
  expect(game.model('Red').wounds).toBe(2);
});

test('an invulnerable save will do, but cover will not', () => {
  const terrain = [piece('ruin', 17, 8, 6, 4)];
  const game = volley(faceOff({ invulnerable: 5, weapons: ['plasma-pistol'] }, {}, 10, { terrain }), 1, 4);
  expect(game.model('Red')).toMatchObject({ status: 'slain', killer: null });
  expect(game.lastRoll('save').target).toBe(5);
});

test('the wound is the firer’s own, and his other shot still lands', () => {
  const game = field({ raphael: just({ 2: at(20, 10), 3: at(20, 12) }), anarkus: [at(20, 20)] });
  game
    .dice(1, 6, 1, 6)
    .shoot('raphael', 'anarkus', { fire: [{ model: game.model('Marine 2').id, weapon: 'plasma-gun' }] });
  expect(fallen(game.carryOn())).toEqual(['Marine 2', 'Anarkus']);
});

test('a blast rolls a die first, and on a 1 wounds the firer and does not fire', () => {
  const game = volley(faceOff({ save: 3, weapons: ['plasma-cannon'] }, {}, 20), 1, 2);
  expect(game.rolls().map(({ purpose }) => purpose)).toEqual(['gets-hot', 'save']);
  expect(fallen(game)).toEqual(['Red']);
});

test('a 1 that is re-rolled does no harm', () => {
  const game = volley(faceOff({ rules: ['preferred-enemy'], weapons: ['plasma-pistol'] }, {}, 10), 1, 2);
  expect(fallen(game)).toEqual([]);
});
