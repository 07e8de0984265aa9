import { describe, expect, test } from 'vitest';
import { at, piece, row } from '../support/scenario.ts';
import {
  bare,
  closeTurn,
  expectInside,
  gapFrom,
  leastGap,
  onTable,
  optionsOf,
  place,
  R,
  stage,
  weaponsOf,
} from './helpers.ts';

const [ANGELS, CULTISTS] = [0, 1];

/** Two files of five, the first at x. */
const block = (x, y = 10) => [...row(5, x, y, 0, 1), ...row(5, x + 1, y, 0, 1)];
const begin = (zone = 'west end') => bare('ambush').start().answer('zone', zone);

describe('setting up', () => {
  test('five Marines, with Raphael and a plasma cannon, face both Sects on at least 48" by 24"', () => {
    const game = begin().until('move');
    const guns = ['plasma-pistol', 'plasma-cannon', 'boltgun'];
    const armed = onTable(game, ANGELS).map((model) => guns.find((gun) => weaponsOf(game, model).includes(gun)));
    expect(armed).toEqual(['plasma-pistol', 'plasma-cannon', 'boltgun', 'boltgun', 'boltgun']);
    expect([game.unit('tetchvar').models.length, game.unit('anarkus').models.length]).toEqual([10, 10]);
    expect(() => bare('ambush', { table: { width: 47, height: 24 } })).toThrow('48"×24"');
  });

  test('Chaos picks a narrow edge, and which Sect leads', () => {
    const game = bare('ambush').start();
    expect([game.decision().seat, optionsOf(game)]).toEqual([CULTISTS, ['west end', 'east end']]);
    game.answer('zone', 'east end').order({ type: 'deploy', unit: game.id('anarkus') });
    expectInside(game.unit('anarkus').models, [36, 9.01, 39, 14.99]);
    expect(game.decision()).toMatchObject({ seat: CULTISTS, units: [game.id('tetchvar')] });
  });

  test.each([
    ['under 9" from its edge', block(8.99 + R.foot)],
    ['over 12" from it', block(11.01 - R.foot)],
    ['within 9" of a long edge', block(10, 9 + R.foot)],
  ])('no model of the first Sect may be %s', (_, points) => {
    const game = begin();
    expect(game.refusal(() => place(game, 'tetchvar', points)).code).toBe('outside-zone');
  });

  // The first Sect's front file is at x = 11, so a centre at 23.98 is 12" from it.
  test.each([
    [block(23.97), 'too-close'],
    [block(25.99), 'too-far'],
    [block(24.5, 9 + R.foot), 'outside-zone'],
  ])('the second Sect keeps 12" to 15" from the first, and off the verges: case %#', (points, code) => {
    const game = place(begin(), 'tetchvar', block(10));
    expect(game.refusal(() => place(game, 'anarkus', points)).code).toBe(code);
  });

  test.each([23.98, 25.98])('the second Sect may stand at x = %f, on a limit', (x) => {
    const game = place(place(begin(), 'tetchvar', block(10)), 'anarkus', block(x));
    expect(game.decision().seat).toBe(ANGELS);
  });

  test('the Dark Angels deploy last, anywhere over 6" from a Cultist, and go first', () => {
    const game = place(place(begin(), 'tetchvar', block(10)), 'anarkus', block(24));
    const behind = (x) => row(5, x, 10, 0, 1);
    expect(game.refusal(() => place(game, 'raphael', behind(3.02)))).toMatchObject({ code: 'too-close', limit: 6 });
    expect(place(game, 'raphael', behind(3.01)).view).toMatchObject({ turn: 1, active: ANGELS });
  });

  test("the referee's own deployment keeps every distance", () => {
    const game = begin().until('move');
    const gaps = game.unit('anarkus').models.map((model) => gapFrom(model, game.unit('tetchvar').models));
    expect(Math.min(...gaps)).toBeGreaterThan(11.99);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(15);
    expect(leastGap(onTable(game, ANGELS), onTable(game, CULTISTS))).toBeGreaterThan(6);
  });

  test.each([
    ['first', piece('rock', 9, 9, 3, 4)],
    ['second', piece('rock', 21, 8, 6.5, 8)],
  ])('terrain that leaves the %s Sect no room is refused', (_, rock) => {
    expect(() => bare('ambush', { terrain: [rock] })).toThrow('has no room for Chaos Cultists');
  });
});

describe('Surprise', () => {
  const close = (phase, side, turn) =>
    stage('ambush', { raphael: [null, null, at(10, 12)], anarkus: row(10, 14, 6, 0, 1.2) }).phase(phase, side, {
      turn,
      turnOrder: [ANGELS, CULTISTS],
    });

  test.each([
    [1, false],
    [2, true],
  ])("in the Dark Angels' turn %i, may Cultists Go to Ground and fire Overwatch? %s", (turn, may) => {
    const shot = close('shooting', ANGELS, turn).anyDice().dice(6, 1, 6).shoot('raphael', 'anarkus');
    expect(shot.decision().kind === 'go-to-ground').toBe(may);
    const charged = close('charge', ANGELS, turn).dice(1, 1).charge('raphael', 'anarkus');
    expect(charged.decision().kind === 'overwatch').toBe(may);
  });

  test('in their own first turn they cannot charge', () => {
    const game = close('shooting', CULTISTS, 1).end();
    expect(game.view).toMatchObject({ turn: 2, active: ANGELS });
    expect(close('shooting', CULTISTS, 2).end().decision().kind).toBe('charge');
  });

  test.each([
    [1, 6, ['autopistol']],
    [2, 4, ['autopistol', 'flamer']],
  ])('in their turn %i they hit on %i, with %j', (turn, target, weapons) => {
    const game = close('shooting', CULTISTS, turn).dice(Array(12).fill(1)).shoot('anarkus', 'raphael');
    expect(game.lastRoll('hit').target).toBe(target);
    expect(
      game
        .eventsOf('fired')
        .map(({ weapon }) => weapon)
        .sort(),
    ).toEqual(weapons);
  });
});

describe('the end', () => {
  const lastTwo = () => stage('ambush', { raphael: [at(10, 12)], tetchvar: [null, null, at(14, 12)] });

  test('killing the last enemy wins at once', () => {
    const game = lastTwo().shootingPhase(ANGELS).dice(6, 6).shoot('raphael', 'tetchvar');
    expect(game.view.result).toMatchObject({ winners: [ANGELS], reason: 'wiped-out' });
  });

  test('so does driving him off the table', () => {
    const game = lastTwo()
      .withUnit('tetchvar', { conditions: ['falling-back'] })
      .movementPhase(ANGELS);
    expect(game.dice(6, 6).dice(6, 6).until().view.result.winners).toEqual([ANGELS]);
  });

  test('the last models dying together is a draw', () => {
    const game = stage('ambush', { raphael: [null, at(10, 12)], tetchvar: [null, null, at(12.5, 12)] });
    // The blast is aimed at the Cultist, and scatters 1" back towards the gunner, covering both.
    game.shootingPhase(ANGELS).dice(6).dice(1, 180, 2, 3).dice(6, 6);
    game.shoot('raphael', 'tetchvar').carryOn();
    expect(game.view.result).toMatchObject({ winners: [], drawn: [ANGELS, CULTISTS] });
  });

  test.each([
    [5, 0, false],
    [6, 0, true],
    [14, 9, false],
    [15, 9, true],
    [29, 29, false],
    [30, 30, true],
  ])('after turn %i, with the last harm done in turn %i, is it a stalled draw? %s', (turn, harmed, drawn) => {
    const game = lastTwo().edit((rules) => rules.setTally('last-harm', harmed));
    expect(closeTurn(game, turn).view.result?.drawn).toEqual(drawn ? [ANGELS, CULTISTS] : undefined);
  });

  test('a casualty restarts the count of quiet turns', () => {
    const game = stage('ambush', { raphael: [at(10, 12)], tetchvar: row(10, 14, 12) });
    game.shootingPhase(ANGELS, { turn: 4 }).dice(6, 6).shoot('raphael', 'tetchvar').until();
    expect(game.view).toMatchObject({ turn: 10, result: { reason: 'stalemate' } });
  });
});
