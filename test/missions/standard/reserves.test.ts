import { describe, expect, test } from 'vitest';
import { award } from '../../../server/rules/core/score.ts';
import { FULL, fallen, repeat, troops } from '../../rules/drill.ts';
import { machine, unitOf } from '../../rules/motor-pool.ts';
import { carrier, deployAt, hero, holdBack, statuses } from '../../rules/transports/garage.ts';
import { at } from '../../support/scenario.ts';
import { leastGap, lose, playUntil, stage, untilTurn } from '../helpers.ts';
import { battle, opening } from './board.ts';

const deployingIn = (reds, options = {}) =>
  opening('purge-the-alien', [6, 1, 6, 1], { reds: [troops('Red'), ...reds], ...options }).until('deploy');
/** Blue's last phase before Red's turn, which Red plays first. */
const before = (game, turn) =>
  playUntil(game.until('seize').answer('seize', false), (view) => view.turn === turn - 1 && view.active === 1).until(
    'shoot',
  );

test('by the full rulebook any unit may wait, and by the booklet none', () => {
  expect(deployingIn([]).decision().holding).toEqual([{ unit: 0, by: ['edge'], with: [] }]);
  expect(deployingIn([], { rulebook: 'booklet' }).decision().holding).toBeUndefined();
});

test('it arrives on a 3+ from turn 2, at once on turn 4, from its own edge, and cannot charge', () => {
  const game = before(holdBack(deployingIn([troops('Late')]), 'Late', 'edge'), 2);
  for (const turn of [2, 3]) untilTurn(game.dice(2).end(), turn, 1).until('shoot');
  expect(game.end().decision().prompt).toBe('Late arrives from the north edge');
  expect([game.rolls('reserves').map(({ target }) => target), game.answer('reserve-entry').unit('Late').done]).toEqual([
    [3, 3],
    ['arrived'],
  ]);
});

test('a unit that all has Deep Strike may use it, with a character who has it too', () => {
  const drops = { rules: ['Deep Strike'] };
  const game = holdBack(
    deployingIn([
      troops('Late', { count: 3, ...drops }),
      hero('Hero', { rules: ['Independent Character', 'Deep Strike'] }),
      hero('Walker'),
    ]),
    'Late',
    'deep-strike',
  );
  const going = (unit) => () => game.order({ type: 'hold-back', unit: game.id(unit), with: game.id('Late') });
  expect(game.refusal(going('Walker')).code).toBe('invalid-option');
  deployAt(before(going('Hero')(), 2).dice(3, 5).end(), 'Late', at(36, 24));
  expect(leastGap(game.unit('Hero').models, game.unit('Late').models)).toBeLessThan(0.1);
  expect(game.unit('Hero')).toMatchObject({ joined: game.id('Late'), arrival: null });
});

test('a Flyer is rolled for from turn 2; by the booklet it enters on turn 1', () => {
  const arrival = (options) => deployingIn([unitOf('Jet', machine('Flyer'))], options).unit('Jet').arrival;
  expect([arrival({}), arrival({ rulebook: 'booklet' })]).toEqual([
    { by: 'flight', turn: 2, delays: 0, rolls: true },
    { by: 'flight', turn: 1, delays: 0 },
  ]);
});

test('half of the Drop Pods, rounded up, land on turn 1, as their owner picks', () => {
  const pods = [1, 2, 3].map((number) =>
    unitOf(`Pod ${number}`, carrier('Open-topped', { rules: ['Drop Pod Assault', 'Immobile'] })),
  );
  const game = deployingIn([...pods, { ...troops('Squad', { count: 3 }), transport: 'Pod 2' }])
    .until('seize')
    .answer('seize', false);
  game.answer('first-wave', false).dice(5, 5).answer('deep-strike').answer('deep-strike').end();
  expect([1, 2, 3].map((number) => game.model(`Pod ${number}`).status)).toEqual(['reserve', 'table', 'table']);
  expect([statuses(game), game.query({ type: 'targets', unit: game.id('Squad') }).charge]).toEqual([
    repeat(3, 'table'),
    [],
  ]);
});

test('passengers are lost with a transport that is lost in the Warp', () => {
  const pod = unitOf('Pod', carrier('Tank', { rules: ['Drop Pod Assault'] }));
  const game = deployingIn([pod, { ...troops('Squad'), transport: 'Pod' }])
    .until('seize')
    .answer('seize', false);
  expect(fallen(deployAt(game.dice(1, 180, 6, 6, 1), 'Pod', at(4, 24)))).toEqual(['Pod', 'Squad']);
});

describe('a side with nothing on the table as a game turn ends', () => {
  test('loses, whatever it has in reserve', () => {
    const { result, turn } = holdBack(deployingIn([]), 'Red', 'edge').until().view;
    expect([turn, result.winners, result.reason]).toEqual([1, [1], 'wiped-out']);
  });

  test('loses however far ahead it is; by the booklet it may still win on points', () => {
    const winners = (rulebook) => {
      const game = battle('crusade', {}, { rulebook }).edit((rules) => award(rules, 1, 9, 'A head start'));
      return lose(game, ['Blue']).anyDice().movementPhase(0).end().until().view.result.winners;
    };
    expect([winners('booklet'), winners('full')]).toEqual([[1], [0]]);
  });

  test('in Carnage cannot win, while the others play on', () => {
    const armies = [0, 1, 2, 3].map((side) => ({ units: [troops(`Army ${side}`)] }));
    const game = stage(
      'carnage',
      { 'Army 0': at(5, 5), 'Army 1': at(60, 5), 'Army 2': at(36, 30), 'Army 3': at(5, 40) },
      { armies, ...FULL },
    );
    lose(
      game.edit((rules) => award(rules, 3, 50, 'A head start')),
      ['Army 3'],
    )
      .anyDice()
      .movementPhase(0)
      .until();
    expect([game.view.turn >= 5, game.view.result.winners]).toEqual([true, [2]]);
  });
});
