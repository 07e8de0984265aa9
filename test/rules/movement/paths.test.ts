import { describe, expect, test } from 'vitest';
import { at, piece, row, scenario } from '../../support/scenario.ts';

const pathFor = (game, name, ...path) => ({ paths: [{ model: game.unit(name).models[0].id, path }] });
const kranonAt = (x, y, others = {}, options = {}) =>
  scenario({ kranon: at(x, y), ravagers: at(30, 40), ...others }, options).movementPhase('chaos');

describe('distance', () => {
  test.each([
    ['kranon', 'chaos', 6],
    ['helbrute', 'chaos', 6],
    ['barachiel', 'dark-angels', 6],
    ['arion', 'dark-angels', 12],
  ])('%s of %s moves up to %i"', (unit, side, range) => {
    const game = scenario({ [unit]: at(10, 10) }).movementPhase(side);
    expect(game.refusal(() => game.shift(unit, 0, range + 0.01))).toMatchObject({
      code: 'too-far',
      measured: range + 0.01,
      limit: range,
    });
    expect(game.shift(unit, 0, range).unit(unit).models[0]).toMatchObject({ x: 10, y: 10 + range });
  });

  test('the whole path is measured, and the refusal names the model', () => {
    const game = kranonAt(10, 10);
    const { message } = game.refusal(() => game.move('kranon', pathFor(game, 'kranon', at(13, 10), at(13, 13.4))));
    expect(message).toBe('Kranon moves 6.4"; the limit is 6"');
  });

  test('a unit moves once a turn', () => {
    const game = kranonAt(10, 10).shift('kranon', 1, 0);
    expect(game.refusal(() => game.shift('kranon', 1, 0)).message).toBe(
      'Kranon the Relentless cannot move: it has already moved',
    );
  });

  test('positions are whole hundredths of an inch', () => {
    const game = kranonAt(10, 10);
    game.move('kranon', pathFor(game, 'kranon', at(11.23456, 10.999)));
    expect(game.model('Kranon')).toMatchObject({ x: 11.23, y: 11 });
  });
});

describe('what is in the way', () => {
  test('a base stays wholly on the table', () => {
    const game = kranonAt(2, 10);
    expect(game.refusal(() => game.shift('kranon', -1.52, 0)).code).toBe('off-table');
    game.shift('kranon', -1.51, 0);
  });

  test('a model keeps 1" from enemies all along its path', () => {
    const game = kranonAt(10, 10, { balthasar: at(13, 11.97) });
    expect(game.refusal(() => game.shift('kranon', 6, 0))).toMatchObject({ code: 'too-close', limit: 1 });
    expect(
      kranonAt(10, 10, { balthasar: at(13, 11.99) })
        .shift('kranon', 6, 0)
        .model('Kranon').x,
    ).toBe(16);
  });

  test('a model that starts within 1" may move if it gets no closer', () => {
    const game = kranonAt(10, 10, { balthasar: at(11.5, 10) });
    expect(game.refusal(() => game.shift('kranon', 0.1, 0)).code).toBe('too-close');
    expect(game.shift('kranon', -0.1, 0).model('Kranon').x).toBe(9.9);
  });

  test('a path may cross its own unit but no other', () => {
    const game = kranonAt(10, 10, { tetchvar: row(2, 12, 10) });
    expect(game.refusal(() => game.shift('kranon', 6, 0)).code).toBe('blocked');
    expect(game.move('tetchvar', pathFor(game, 'tetchvar', at(15, 10))).model('Tetchvar').x).toBe(15);
  });

  test('bases never overlap', () => {
    const game = kranonAt(10, 20, { tetchvar: row(2, 12, 10) });
    expect(game.refusal(() => game.move('tetchvar', pathFor(game, 'tetchvar', at(13, 10)))).code).toBe('overlap');
  });

  test('impassable terrain must be gone round', () => {
    const game = kranonAt(10, 10, {}, { terrain: [piece('rock', 11, 9.5, 1, 1)] });
    expect(game.refusal(() => game.shift('kranon', 3, 0)).code).toBe('impassable');
    game.move('kranon', at(13, 10));
    expect(game.model('Kranon')).toMatchObject({ x: 13, y: 10 });
    expect(game.eventsOf('moved')[0].paths[0].path.length).toBeGreaterThan(2);
  });
});

test('in easy going a model crosses impassable terrain, but may not stop in it', () => {
  const game = kranonAt(10, 10, {}, { terrain: [piece('rock', 11, 5, 2, 10)] });
  game.edit(({ state }) => Object.assign(state, { going: 'easy' }));
  expect(game.refusal(() => game.shift('kranon', 2, 0)).code).toBe('impassable');
  const order = { type: 'move', unit: game.id('kranon'), towards: at(12, 10) };
  expect(game.query({ type: 'check', decision: game.decision().id, order }).paths[0].path.at(-1).x).toBeLessThan(10.52);
  expect(game.shift('kranon', 4, 0).model('Kranon').x).toBe(14);
});

describe('coherency', () => {
  const sect = (points) => kranonAt(40, 10, { tetchvar: points });

  test('models end within 2" of each other, base to base', () => {
    const game = sect(row(2, 10, 10));
    expect(game.refusal(() => game.move('tetchvar', pathFor(game, 'tetchvar', at(8.51, 10)))).code).toBe('coherency');
    expect(game.move('tetchvar', pathFor(game, 'tetchvar', at(8.52, 10))).model('Tetchvar').x).toBe(8.52);
  });

  test('the unit must be one chain, not two pairs', () => {
    const game = sect(row(4, 10, 10));
    const paths = game
      .unit('tetchvar')
      .models.slice(2)
      .map(({ id, x, y }) => ({ model: id, path: [at(x + 3, y)] }));
    expect(game.refusal(() => game.move('tetchvar', { paths })).code).toBe('coherency');
  });

  test('a unit broken by casualties must shrink the gap when it moves', () => {
    const game = sect([at(10, 10), at(25, 10)]);
    expect(game.refusal(() => game.shift('tetchvar', 0, 1)).code).toBe('coherency');
    expect(game.move('tetchvar', pathFor(game, 'tetchvar', at(12, 10))).model('Tetchvar').x).toBe(12);
  });
});

describe('intents', () => {
  test('a unit sent towards a far point goes its full move in formation', () => {
    const game = kranonAt(40, 10, { tetchvar: row(3, 10, 10) }).move('tetchvar', at(11.5, 30));
    expect(game.unit('tetchvar').models.map(({ x, y }) => at(x, y))).toEqual(row(3, 10, 16));
  });

  test('paths and a point together are refused', () => {
    const game = kranonAt(10, 10);
    const route = { ...pathFor(game, 'kranon', at(11, 10)), towards: at(12, 10) };
    expect(game.refusal(() => game.move('kranon', route)).code).toBe('invalid-option');
  });

  test('a check shows the paths that the order then takes, and rolls nothing', () => {
    const game = kranonAt(10, 10);
    const order = { type: 'move', unit: game.id('kranon'), towards: at(30, 12) };
    const preview = game.query({ type: 'check', decision: game.decision().id, order });
    expect(game.order(order).eventsOf('moved')[0].paths[0].path).toEqual([at(10, 10), ...preview.paths[0].path]);
  });
});

describe('the Helbrute', () => {
  test('faces as its owner says, or else towards the nearest enemy', () => {
    const start = () => scenario({ helbrute: at(10, 10), balthasar: at(14, 30) }).movementPhase('chaos');
    expect(start().shift('helbrute', 4, 0, { facing: 200 }).unit('helbrute').models[0].facing).toBe(200);
    expect(start().shift('helbrute', 4, 0).unit('helbrute').models[0].facing).toBe(90);
  });
});
