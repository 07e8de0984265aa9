import { expect, test } from 'vitest';
import { at, piece, row } from '../../support/scenario.ts';
import { faceOff, fallen, field, gapBetween, lock, ONES, skipTo, troops } from '../drill.ts';

/** The unit has just failed a Morale check, and rolls 7 to Fall Back. */
const rout = (game, unit) => game.withUnit(unit, { losses: 9 }).dice(6, 6, 3, 4, ONES).end().until('move', 'charge');
const cultistsAt = (place, placements = {}, options = {}) =>
  rout(field({ anarkus: [place], ...placements }, options), 'anarkus');

test.each([
  [at(20, 10), at(20, 3)],
  [at(38, 20), at(45, 20)],
  [at(20, 38), at(20, 45)],
  [at(10, 20), at(3, 20)],
])('from %o, it runs 2D6" towards the nearest edge', (from, to) => {
  expect(cultistsAt(from).model('Anarkus')).toMatchObject(to);
});

test('bikes roll the same two dice, and test for difficult terrain on the way', () => {
  const game = field({ arion: [at(20, 12)] }, { terrain: [piece('woods', 15, 7, 10, 2)] });
  game.withUnit('arion', { losses: 1 }).dice(6, 6, 3, 4, 2).end().carryOn();
  expect([game.model('Arion').y, game.lastRoll().purpose]).toEqual([5, 'dangerous-terrain']);
});

test('the whole unit is gone once one base touches the edge, and its owner cannot stop it short', () => {
  const game = field({ anarkus: row(3, 20, 7.4, 0, 2) })
    .withUnit('anarkus', { losses: 7 })
    .dice(6, 6, 3, 4)
    .end();
  expect(game.eventsOf('removed').map(({ fate }) => fate)).toEqual(['fled', 'fled', 'fled']);
});

test('it goes round an enemy in its way, keeping 1" from him', () => {
  const game = cultistsAt(at(20, 12), { turmiel: at(20, 8) });
  expect(game.model('Anarkus').y).toBeLessThan(7);
  expect(gapBetween(game.model('Anarkus'), game.model('Turmiel'))).toBeGreaterThanOrEqual(1);
});

test('with its back to a wall, it runs along it', () => {
  const game = cultistsAt(at(20, 12), {}, { terrain: [piece('wall', 17, 10.5, 6, 1.01)] });
  expect(game.model('Anarkus').status).toBe('table');
  expect(game.model('Anarkus').y).toBeLessThan(10.5);
});

test('an enemy who is already within 1" and bars the way does not trap it', () => {
  const game = field({ arion: [at(22.35, 30.31)], helbrute: at(20.86, 28.86), kranon: at(24.68, 30.4) });
  const [bike, helbrute, morale, sweep] = [[1], [6, 1, 1, 6], [6, 6], [1, 6]];
  lock(game, ['arion', 'helbrute'])
    .withModel('Arion', { wounds: 2 })
    .dice(bike, helbrute, morale, sweep, 1, 2, ONES)
    .end()
    .until('move');
  expect(gapBetween(game.model('Arion'), game.model('Helbrute'))).toBeGreaterThan(1);
});

test('at the end of a blind alley it can still move, so it turns back and is not destroyed', () => {
  const terrain = [
    piece('wall', 18.5, 10.5, 3, 1.01),
    piece('wall', 18.5, 11.51, 1, 9),
    piece('wall', 20.5, 11.51, 1, 9),
  ];
  const { status, y } = cultistsAt(at(20, 12), {}, { terrain }).model('Anarkus');
  expect(status).toBe('table');
  expect(y).toBeGreaterThan(12);
});

test('it gets up if it had Gone to Ground', () => {
  const game = field({ raphael: [at(20, 12)] }).withUnit('raphael', { conditions: ['gone-to-ground'] });
  expect(rout(game, 'raphael').unit('raphael').conditions).toEqual(['falling-back']);
});

/** Blue, ringed by six of Red, loses a Wound, breaks and evades the Sweeping Advance. */
function surrounded(blue) {
  const ring = [at(20.99, 20), at(20.5, 20.86), at(19.5, 20.86), at(19.01, 20), at(19.5, 19.14), at(20.5, 19.14)];
  const game = field(
    { Red: ring, Blue: at(20, 20) },
    { red: [troops('Red', { count: 6 })], blue: [troops('Blue', { w: 2, ...blue })] },
  );
  return lock(game, ['Red', 'Blue']).dice(6, 1, 1, 1, 1, 1, 6, 1, 6, 6, 1, 6, 3, 4, ONES).end().until('move');
}

test('a unit that is hemmed in on every side is destroyed', () => {
  expect(surrounded({}).model('Blue')).toMatchObject({ status: 'slain', killer: 0 });
});

test('Dark Angels who are hemmed in fight on', () => {
  const game = surrounded({ rules: ['no-fear'] });
  expect(game.unit('Blue')).toMatchObject({ engaged: [game.id('Red')], conditions: [] });
  expect(game.rolls('consolidate')).toEqual([]);
});

const fleeing = (blue = {}) =>
  faceOff({}, { weapons: ['bolt-pistol'], ...blue }, 3).withUnit('Blue', { conditions: ['falling-back'] });

test('a unit that runs on cannot move, Run or charge, and fires Snap Shots', () => {
  const game = skipTo(fleeing().withModel('Blue', at(14, 16)).dice(6, 6, 1, 1, ONES), 1, 'move');
  expect(game.model('Blue')).toMatchObject(at(12, 16));
  expect(game.decision().units).not.toContain(game.id('Blue'));
  expect(game.until('shoot').decision().run).not.toContain(game.id('Blue'));
  expect(game.shoot('Blue', 'Red').lastRoll('hit').target).toBe(6);
  expect(game.end().view.active).toBe(0);
});

test.each([
  ['destroyed if the charge still reaches it', [6, 6], ['Blue']],
  ['safe if it does not', [1, 1], []],
])('charged, it fails to Regroup, runs without firing, and is %s', (_, range, dead) => {
  const game = fleeing()
    .withModel('Blue', at(13, 16))
    .end()
    .dice(6, 6, 1, 1, range, ONES)
    .charge('Red', 'Blue')
    .carryOn();
  expect([fallen(game), game.eventsOf('fired'), game.eventsOf('combat')]).toEqual([dead, [], []]);
});

test('charged, it may Regroup, fire Overwatch and fight', () => {
  const game = fleeing().end().dice(1, 1, 1, 6, 6, ONES).charge('Red', 'Blue').answer('overwatch').carryOn();
  expect(game.unit('Blue')).toMatchObject({ conditions: [], engaged: [game.id('Red')] });
});
