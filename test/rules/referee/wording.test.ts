import { describe, expect, test } from 'vitest';
import { describeEvent } from '../../../client-sdk/index.ts';
import { award } from '../../../server/rules/core/score.ts';
import { isSameStep } from '../../../server/rules/index.ts';
import { closeTurn, stage } from '../../missions/helpers.ts';
import { at } from '../../support/scenario.ts';
import { assault, field, gun, ledUnit, repeat, standing, troops, volley } from '../drill.ts';
import { hero } from '../transports/garage.ts';

const lines = (game) => game.events.map((event) => describeEvent(event, game.view));

describe('a result', () => {
  const ending = (mission, points) =>
    closeTurn(
      stage(
        mission,
        { Red: at(10, 10), Blue: at(30, 30) },
        { armies: ['Red', 'Blue'].map((name) => ({ name: `${name}s`, units: [troops(name)] })) },
      ).edit((rules) =>
        points.forEach((each, side) => {
          award(rules, side, each, 'A gift');
        }),
      ),
      mission === 'firefight' ? 5 : 7,
    ).view.result.summary;

  test('names the players', () => {
    expect(ending('firefight', [1, 4])).toBe('Victory for Player 2 (Blues): 4 to 1.');
  });

  test('gives each side of a draw its own score, and the lead that a win needs', () => {
    expect(ending('eye-of-terror', [50, 180])).toBe(
      'A draw between Player 1 (Reds) on 50 and Player 2 (Blues) on 180: a win needs a lead of 200.',
    );
  });
});

test('a joined character’s shots and blows are his own', () => {
  const armies = {
    red: [troops('Red', { i: 1 }), hero('Hero', { i: 5, weapons: [gun()] })],
    blue: [troops('Blue', { w: 5 })],
  };
  const game = field({ Red: at(22, 10), Hero: at(20, 10), Blue: at(20, 14) }, armies);
  assault(
    game
      .withUnit('Hero', { joined: game.id('Red') })
      .dice(6, 1)
      .shoot('Red', 'Blue'),
    6,
  );
  const attacks = lines(game).filter((line) => /fires|strikes|to hit|to wound/.test(line));
  expect(attacks.slice(0, 6).map((line) => line.split(/[ ,]/)[0])).toEqual(repeat(6, 'Hero'));
});

test('what a standing order settles is not logged as a choice', () => {
  const tie = (policy) => {
    const game = field(
      { Red: at(20, 10), Blue: [at(19, 20), at(21, 20)] },
      { red: [troops('Red', { weapons: [gun()] })], blue: [ledUnit('Blue')] },
    );
    return lines(volley(standing(game, 1, { woundTies: policy, goToGround: 'never' }), 6, 6)).filter((line) =>
      /allocate/.test(line),
    );
  };
  expect([tie('ask'), tie('always')]).toEqual([
    ['Player 2 chooses (allocate wound): Blue'],
    ['By Player 2’s standing order (allocate wound): Blue'],
  ]);
});

test('a step of older rules is the same whatever its wording, and one of today’s is not', () => {
  const step = (rules, summary, dice) => ({
    seq: 1,
    rules,
    input: { type: 'start' },
    events: [{ type: 'roll', purpose: 'hit', dice }],
    patch: { result: { summary } },
  });
  expect(isSameStep(step(1, 'Old', [1]), step(2, 'New', [1]))).toBe(true);
  expect(isSameStep(step(2, 'Old', [1]), step(2, 'New', [1]))).toBe(false);
  expect(isSameStep(step(1, 'Old', [1]), step(2, 'Old', [2]))).toBe(false);
});
