import { describe, expect, test } from 'vitest';
import { at, row } from '../support/scenario.ts';
import {
  bare,
  closeTurn,
  expectInside,
  lose,
  onTable,
  optionsOf,
  place,
  pointsOf,
  R,
  stage,
  turnsTaken,
} from './helpers.ts';

const [ANGELS, CHAOS] = [0, 1];
const everyone = (options?) => bare('firefight', options).dice(6, 1, 1).start().until('move');

describe('setting up', () => {
  test('both boxed armies take a table of at least 48" square, with nothing in reserve', () => {
    const game = everyone();
    expect([onTable(game, ANGELS).length, onTable(game, CHAOS).length]).toEqual([20, 28]);
    expect(() => bare('firefight', { table: { width: 72, height: 47 } })).toThrow('48"×48"');
  });

  test('a tied roll-off is rolled again; its winner picks a long edge and deploys first', () => {
    const game = bare('firefight').dice(3, 3, 2, 5).start();
    expect([game.decision().seat, optionsOf(game)]).toEqual([CHAOS, ['north edge', 'south edge']]);
    game.answer('zone', 'south edge');
    expect(game.refusal(() => place(game, 'kranon', [at(9, 35.99 + R.foot)])).code).toBe('outside-zone');
    place(game, 'kranon', [at(9, 36 + R.foot)]).answer('deploy');
    expectInside(onTable(game, CHAOS), [0, 36, 48, 48]);
    expect(onTable(game, ANGELS)).toEqual([]);
    expectInside(onTable(game.dice(1).answer('deploy'), ANGELS), [0, 0, 48, 12]);
  });

  test.each([
    [5, ANGELS],
    [6, CHAOS],
  ])('when the second to deploy rolls a %i, unasked, side %i goes first', (die, first) => {
    const game = bare('firefight').dice(6, 1, die).start().answer('zone').answer('deploy').answer('deploy');
    expect(game.lastRoll()).toMatchObject({ purpose: 'seize', side: CHAOS });
    expect(game.view.active).toBe(first);
  });
});

describe('victory points', () => {
  test('the game lasts five turns each, and equal points draw', () => {
    const game = everyone().anyDice().until();
    expect(turnsTaken(game)).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 0, 1]);
    expect(game.view.result).toMatchObject({ reason: 'turn-limit', drawn: [ANGELS, CHAOS] });
  });

  test.each([
    ['kranon', [3, 0]],
    ['balthasar', [0, 3]],
    ['helbrute', [2, 0]],
    ['turmiel', [0, 2]],
    ...['ravagers', 'tetchvar', 'anarkus'].map((unit) => [unit, [1, 0]]),
    ...['raphael', 'barachiel', 'arion'].map((unit) => [unit, [0, 1]]),
  ])('destroying %s scores %j', (unit, points) => {
    expect(pointsOf(lose(stage('firefight', { [unit]: at(10, 10) }), [unit]))).toEqual(points);
  });

  const skirmish = (cultists) => stage('firefight', { raphael: [at(10, 10)], tetchvar: cultists, kranon: at(40, 40) });

  test('a unit scores only when its last model goes', () => {
    const kill = (cultists) =>
      skirmish(cultists).shootingPhase(ANGELS).anyDice().dice(6, 6).shoot('raphael', 'tetchvar');
    expect(pointsOf(kill(row(10, 14, 10)).carryOn())).toEqual([0, 0]);
    expect(closeTurn(kill([at(14, 10)]).carryOn(), 5).view.result).toMatchObject({ winners: [ANGELS], points: [1, 0] });
  });

  test('fleeing off the table scores, but fleeing on it does not', () => {
    const fleeing = (y) =>
      skirmish([at(24, y)])
        .withUnit('tetchvar', { conditions: ['falling-back'] })
        .movementPhase(ANGELS, { turn: 5 });
    expect(fleeing(3).dice(6, 6, 2, 2).until().view.result.points).toEqual([1, 0]);
    expect(fleeing(20).dice(6, 6, 2, 2).until().view.result.points).toEqual([0, 0]);
  });

  test("a unit that destroys itself scores for the enemy, and one side's end is scored at once", () => {
    const game = skirmish([at(14, 10)])
      .shootingPhase(ANGELS)
      .dice(1, 1)
      .shoot('raphael', 'tetchvar');
    expect(game.view.result).toMatchObject({ winners: [CHAOS], points: [0, 1], reason: 'wiped-out' });
  });

  test('an empty table is no automatic loss', () => {
    const game = lose(skirmish([at(14, 10)]), ['kranon']).shootingPhase(ANGELS);
    expect(game.dice(1, 1).shoot('raphael', 'tetchvar').view.result).toMatchObject({
      winners: [ANGELS],
      points: [3, 1],
    });
  });

  test.each([
    [{}, 1],
    [{ victoryPoints: 2 }, 2],
  ])('an added unit with %j scores %i', (worth, points) => {
    const profile = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, weapons: ['autogun'] };
    const extra = { name: 'Militia', points: 10, models: [{ name: 'Watchman', ...profile }], ...worth };
    const game = stage('firefight', { Militia: at(10, 10) }, { armies: [{ name: 'Levy', units: [extra] }] });
    expect(pointsOf(lose(game, ['Militia']))).toEqual([0, points]);
  });
});

describe.each(['firefight', 'hellfire-stone'])('teams in %s', (mission) => {
  const teams = (options = {}) =>
    bare(mission, { players: 4, ...options })
      .dice(6, 1, 1)
      .start()
      .until('move');
  const live = (game) => game.view.decisions.map(({ seat, kind }) => [seat, kind]);

  test('team-mates split one army, and each orders only his own units', () => {
    const game = teams();
    expect(onTable(game, ANGELS)).toHaveLength(20);
    const theirs = game.view.units.find(({ seat }) => seat === 2);
    const meddle = () => game.order({ type: 'move', unit: theirs.id, towards: at(24, 24) }, 0);
    expect(game.refusal(meddle).code).toBe('not-your-unit');
  });

  test('they take their phase together, and it ends when both have ended it', () => {
    const game = teams().anyDice();
    expect(live(game)).toEqual([
      [0, 'move'],
      [2, 'move'],
    ]);
    expect(game.end(2).view.phase).toBe('movement');
    expect(game.end(0).until('shoot').view.phase).toBe('shooting');
  });

  test('or they bring an army each, to at least 72" by 48"', () => {
    const game = teams({ teams: 'army-each' });
    expect([onTable(game, ANGELS).length, game.view.table]).toEqual([40, { width: 72, height: 48 }]);
    expect(() => teams({ teams: 'army-each', table: { width: 60, height: 48 } })).toThrow('72"×48"');
  });
});

test("a team shares its points, and a unit's owner takes its reactions", () => {
  const game = stage(
    'firefight',
    { raphael: [at(10, 10)], tetchvar: [at(14, 10)], kranon: at(40, 40) },
    { players: 4 },
  );
  game.withUnit('tetchvar', { seat: 3 }).withUnit('raphael', { seat: 2 });
  game.shootingPhase(ANGELS).dice(6, 6).shoot('raphael', 'tetchvar');
  expect(game.decision()).toMatchObject({ kind: 'go-to-ground', seat: 3 });
  expect(pointsOf(game.carryOn())).toEqual([1, 0]);
});
