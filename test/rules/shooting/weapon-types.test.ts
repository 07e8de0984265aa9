import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import { faceOff, field, firing, just, ONES, skipTo, volley } from '../drill.ts';

const shootAfterMoving = (game) => game.movementPhase(0).shift('Red', 0, 1).until('shoot');

test('Rapid Fire is judged model by model', () => {
  const game = field({ raphael: just({ 3: at(20, 12), 4: at(22, 10) }), kranon: at(20, 24) });
  game.dice(ONES).shoot('raphael', 'kranon');
  expect(game.lastRoll('hit').dice).toHaveLength(2 + 1);
});

test('a Heavy weapon that moved fires Snap Shots', () => {
  const game = volley(shootAfterMoving(faceOff({ weapons: ['heavy-stubber'] }, {}, 10)));
  expect(game.lastRoll('hit')).toMatchObject({ target: 6, dice: [1, 1, 1] });
});

test('a Heavy weapon that stood still while its squad moved fires at full skill', () => {
  const game = field({ tetchvar: [at(20, 10), at(21.5, 10)], balthasar: at(20, 30) }).movementPhase(1);
  game.move('tetchvar', { paths: [{ model: game.model('Tetchvar').id, path: [at(20, 11)] }] }).until('shoot');
  expect(game.dice(ONES).shoot('tetchvar', 'balthasar').lastRoll('hit').target).toBe(4);
});

test('a Heavy blast that moved cannot fire, and its bearer draws his pistol', () => {
  const game = shootAfterMoving(faceOff({ weapons: ['plasma-cannon', 'bolt-pistol'] }, {}, 10));
  expect(game.refusal(() => game.shoot('Red', 'Blue', firing(game, ['Red', 'plasma-cannon']))).code).toBe(
    'invalid-weapon',
  );
  expect(volley(game).eventsOf('fired')).toMatchObject([{ weapon: 'bolt-pistol' }]);
});

test.each([[{ rules: ['relentless'] }], [{ type: 'bike' }], [{ type: 'walker', armour: '10/10/10' }]])(
  '%o fires a Heavy weapon on the move, and may then charge',
  (kind) => {
    const game = volley(shootAfterMoving(faceOff({ ...kind, weapons: ['heavy-stubber'] }, {}, 10)));
    expect(game.lastRoll('hit').target).toBe(3);
    expect(game.end().decision().kind).toBe('charge');
  },
);

test.each([
  ['bolt-pistol', true],
  ['storm-bolter', true],
  ['krak-grenade', true],
  ['boltgun', false],
  ['heavy-stubber', false],
])('after firing a %s, may charge: %s', (weapon, may) => {
  const game = volley(faceOff({ weapons: [weapon] }, {}, 6));
  expect(game.end().decision().kind === 'charge').toBe(may);
});

test('a boltgun that is left with no target has not fired, so its unit may charge', () => {
  const game = field({ raphael: just({ 0: at(20, 10), 3: at(22, 10) }), anarkus: [at(20, 15)], kranon: at(28, 10) });
  game.dice(6, 6).shoot('raphael', 'anarkus').carryOn();
  expect(game.query({ type: 'targets', unit: game.id('raphael') }).charge).toEqual([game.id('kranon')]);
});

test('the plasma half of a combi-weapon fires only when asked, and once a game', () => {
  const game = faceOff({ save: 2, w: 5, weapons: ['combi-plasma'] }, {}, 20).dice(ONES);
  const plasma = () => game.shoot('Red', 'Blue', firing(game, ['Red', 'combi-plasma']));
  skipTo(game.shoot('Red', 'Blue').end(), 0, 'shoot');
  skipTo(plasma().end(), 0, 'shoot');
  expect(game.refusal(plasma).code).toBe('invalid-weapon');
  expect(
    game
      .shoot('Red', 'Blue')
      .eventsOf('fired')
      .map(({ weapon }) => weapon),
  ).toEqual(['boltgun', 'combi-plasma', 'boltgun']);
});
