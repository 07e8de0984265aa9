import { expect, test } from 'vitest';
import { at, piece, row } from '../../support/scenario.ts';
import { field, just, ONES } from '../drill.ts';

const terrain = [piece('wall', 21, 14, 6, 1), piece('woods', 18, 19, 3, 3)];
const position = () =>
  field(
    {
      raphael: just({ 1: at(20, 10), 3: at(23, 10) }),
      anarkus: row(2, 20, 20, 2.9),
      kranon: at(5, 10),
      ravagers: [at(26, 17)],
    },
    { terrain },
  );
const about = (game, type, target = 'anarkus') =>
  game.query({ type, unit: game.id('raphael'), target: game.id(target) });
const idsOf = (game, ...names) => names.map((name) => game.model(name).id);

test('no query changes the game or rolls a die', () => {
  const game = position();
  const before = structuredClone(game.view);
  for (const type of ['targets', 'sight', 'volley', 'charge']) about(game, type);
  const order = { type: 'shoot', unit: game.id('raphael'), target: game.id('anarkus') };
  expect(game.query({ type: 'check', decision: game.decision().id, order }).legal).toBe(true);
  expect(game.view).toEqual(before);
});

test('targets are those in sight and range for shooting, and within 12" for a charge', () => {
  const game = position();
  expect(about(game, 'targets')).toEqual({
    shoot: ['kranon', 'anarkus'].map(game.id, game),
    charge: ['ravagers', 'anarkus'].map(game.id, game),
  });
});

test('sight says who sees whom, and who has cover', () => {
  const game = position();
  const { seen, cover, distance } = about(game, 'sight');
  expect(seen.map(({ sees }) => sees)).toEqual([idsOf(game, 'Anarkus'), []]);
  expect(cover.map(({ save }) => save)).toEqual([5, 4]);
  expect(distance).toBe(9.02);
});

test('the shots of a preview can be sent as the order', () => {
  const game = position();
  const { fire, markers, warnings } = about(game, 'volley');
  expect(warnings.join()).toMatch(/forbids a charge.*wounds the firer/);
  game.dice(2, 6, ONES).shoot('raphael', 'anarkus', { fire });
  expect(markers).toEqual([[game.eventsOf('blast')[0].landed]]);
});

test('a check gives the refusal that the order would meet', () => {
  const game = position();
  const order = { type: 'shoot', unit: game.id('raphael'), target: game.id('ravagers') };
  const refusal = game.refusal(() => game.order(order));
  expect(game.query({ type: 'check', decision: game.decision().id, order })).toEqual({ legal: false, refusal });
});

test.each([
  ['volley', 'Idler 0', 'invalid-target'],
  ['sight', 'helbrute', 'invalid-target'],
  ['charge', 'kranon', 'out-of-range'],
])('a %s query about %s is refused as %s', (type, target, code) => {
  const game = position();
  expect(game.refusal(() => about(game, type, target)).code).toBe(code);
});
