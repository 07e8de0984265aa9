import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { faceOff, fallen, field, firing, lock, ONES, repeat, standing, troops } from '../drill.ts';

const SECOND = { reds: [troops('Second')], others: { Second: at(24, 10) } };
const facing = (weapons, red = {}, options = {}) => faceOff(red, { weapons }, 6, options);
const charged = (game, ...dice) =>
  game
    .end()
    .dice(...dice, ONES)
    .charge('Red', 'Blue');
const weaponsFired = (game) => game.eventsOf('fired').map(({ weapon }) => weapon);

test('the defender is asked before the range is rolled, and hits on 6s', () => {
  const game = charged(facing(['boltgun']), 5, 5);
  expect(game.decision()).toMatchObject({ kind: 'overwatch', seat: 1, default: { value: true } });
  expect(game.answer('overwatch').rolls()).toMatchObject([
    { purpose: 'hit', target: 6, dice: [5, 5] },
    { purpose: 'charge' },
  ]);
});

test.each([
  [2, 1],
  [3, 2],
  [6, 3],
])('a flamer scores D3 hits, even from beyond its template: a %i is %i', (die, hits) => {
  const game = charged(faceOff({}, { weapons: ['flamer'] }, 11), die).answer('overwatch');
  expect(game.lastRoll('wound').dice).toHaveLength(hits);
});

test('a blast cannot fire', () => {
  expect(charged(facing(['plasma-cannon', 'frag-grenade'])).rolls()).toMatchObject([{ purpose: 'charge' }]);
});

test('by default, weapons that Get Hot or fire once are held back', () => {
  const arms = ['plasma-gun', 'bolt-pistol'];
  expect(weaponsFired(charged(facing(arms)).answer('overwatch'))).toEqual(['bolt-pistol']);
  expect(weaponsFired(charged(facing(['combi-plasma'])).answer('overwatch'))).toEqual(['boltgun']);
  expect(fallen(charged(facing(arms)).answer('overwatch', 'everything'))).toEqual(['Blue']);
});

test('the defender may pick each model’s weapon', () => {
  const game = charged(facing(['boltgun', 'krak-grenade']));
  expect(weaponsFired(game.shoot('Blue', 'Red', firing(game, ['Blue', 'krak-grenade'])))).toEqual(['krak-grenade']);
});

test('it is fired once a turn, but a unit that holds its fire may use it on the next charger', () => {
  const after = (fire) =>
    charged(facing(['boltgun'], {}, SECOND))
      .answer('overwatch', fire)
      .charge('Second', 'Blue')
      .decision().kind;
  expect([after(true), after(false)]).toEqual(['move', 'overwatch']);
});

test('a locked unit fires none', () => {
  const game = lock(facing(['boltgun'], {}, { ...SECOND, others: { Second: at(20.98, 16.98) } }), ['Second', 'Blue']);
  expect(weaponsFired(charged(game).carryOn())).toEqual([]);
});

test('the charge is measured after its casualties, which cause no Morale check', () => {
  const game = field({ anarkus: row(2, 20, 14, 0, 2.5), turmiel: at(20, 8) }).shootingPhase(1);
  game.end().dice(6, 6, 3, 3).charge('anarkus', 'turmiel').answer('overwatch');
  expect(game.eventsOf('charge')).toMatchObject([{ range: 6, reached: false }]);
  expect(game.rolls('morale')).toEqual([]);
});

test.each([{}, { type: 'bike' }])(
  'a charger (%o) can neither Go to Ground nor Jink, and if slain rolls no range',
  (red) => {
    const game = charged(facing(['bolt-pistol'], red), 6, 6).answer('overwatch');
    expect([fallen(game), game.rolls('charge')]).toEqual([['Red'], []]);
  },
);

test('a character whose unit is shot down around him charges on alone', () => {
  const game = field({ anarkus: [at(20, 14)], kranon: at(20, 15.5), turmiel: at(20, 8) }).shootingPhase(1);
  game
    .withUnit('kranon', { joined: game.id('anarkus') })
    .end()
    .dice(repeat(4, 6), ONES)
    .charge('anarkus', 'turmiel')
    .carryOn();
  expect(game.unit('kranon')).toMatchObject({ joined: null, engaged: [game.id('turmiel')] });
  expect(game.rolls('hit').at(1).dice).toHaveLength(3 + 1 + 1);
});

test('a walker that it stuns stops dead', () => {
  const game = charged(facing(['multi-melta'], { type: 'walker', armour: '12/12/10', w: 3 }), 6, 6, 6, 2, 6, 6);
  expect(game.answer('overwatch').eventsOf('charge')).toMatchObject([{ reached: false }]);
});

test.each([
  ['always', ['boltgun']],
  ['never', []],
])('a standing order of %s answers at once', (overwatch, fired) => {
  const game = charged(standing(facing(['boltgun']), 1, { overwatch }));
  expect([weaponsFired(game), game.view.busy]).toEqual([fired, false]);
});
