import { describe, expect, test } from 'vitest';
import { at, piece, row, scenario } from '../../support/scenario.ts';

const terrain = [piece('woods', 5, 12, 20, 3)];
const braveIt = (game, unit) => game.order({ type: 'brave-terrain', unit: game.id(unit) });

describe('on foot', () => {
  const start = () => scenario({ tetchvar: row(3, 10, 10), kranon: at(40, 40) }, { terrain }).movementPhase('chaos');

  test('exact paths through it need the roll first', () => {
    const game = start();
    expect(game.refusal(() => game.shift('tetchvar', 0, 3)).code).toBe('difficult-terrain');
    expect(game.shift('tetchvar', 0, 1.5).rolls()).toEqual([]);
  });

  test('the higher of two dice caps every model, even one that stays clear', () => {
    const game = braveIt(start().dice(2, 4), 'tetchvar');
    expect(game.decision()).toMatchObject({ kind: 'terrain-move', range: 4 });
    expect(game.refusal(() => game.shift('tetchvar', 0, -4.1))).toMatchObject({ code: 'too-far', limit: 4 });
    expect(game.shift('tetchvar', 0, 4).model('Tetchvar').y).toBe(14);
  });

  test('a unit that has rolled is committed, even if it stays', () => {
    const game = braveIt(start().dice(1, 1), 'tetchvar').order({ type: 'stay' });
    expect(game.refusal(() => game.shift('tetchvar', 0, -6)).code).toBe('cannot-act');
  });

  test('an intent through it rolls and then goes as far as the roll', () => {
    expect(start().dice(3, 1).move('tetchvar', at(11.5, 30)).model('Tetchvar').y).toBe(13);
  });

  test('Move Through Cover takes the best of three dice', () => {
    const game = start().withModel('Tetchvar', { gained: ['move-through-cover'] });
    expect(braveIt(game.dice(1, 2, 5), 'tetchvar').decision().range).toBe(5);
  });

  test('a Run ignores it', () => {
    const game = start().shootingPhase('chaos').dice(4);
    game.order({ type: 'run', unit: game.id('tetchvar') }).shift('tetchvar', 0, 4);
    expect(game.rolls().map(({ purpose }) => purpose)).toEqual(['run']);
  });
});

describe('on a bike', () => {
  const start = () => scenario({ arion: at(10, 8), balthasar: at(40, 40) }, { terrain }).movementPhase('dark-angels');

  test('it slows nobody, but each bike tests: a 1 and a failed armour save kill the rider', () => {
    const game = start().dice(2, 1, 3, 1, 2).shift('arion', 0, 12);
    expect(game.rolls().map(({ purpose, passed }) => [purpose, passed])).toEqual([
      ['dangerous-terrain', 1],
      ['dangerous-terrain', 0],
      ['save', 1],
      ['dangerous-terrain', 0],
      ['save', 0],
    ]);
    expect(game.unit('arion').models.map(({ y }) => y)).toEqual([20, 20]);
  });

  test('bikes that stay clear do not test, and none may roll for distance', () => {
    const game = start();
    expect(game.refusal(() => braveIt(game, 'arion')).code).toBe('cannot-act');
    expect(game.shift('arion', 12, 0).rolls()).toEqual([]);
  });
});
