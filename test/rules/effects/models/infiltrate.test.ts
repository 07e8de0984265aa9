import { expect, test } from 'vitest';
import { snap } from '../../../../server/rules/geometry/index.ts';
import { gameOf } from '../../../../server/rules/referee/game-of.ts';
import { can } from '../../../../server/rules/units/acts.ts';
import { untilTurn } from '../../../missions/helpers.ts';
import { at, piece } from '../../../support/scenario.ts';
import { troops } from '../../drill.ts';
import { unitOf } from '../../motor-pool.ts';
import { carrier, deployAt, deploying, embark, holdBack } from '../../transports/garage.ts';

/** Blue has deployed at 24, 42, and Red's Infiltrator is asked for. */
function infiltrating(options = {}, reds = [], blue = {}) {
  const game = deploying(
    [troops('Red', { rules: ['Infiltrate'] }), ...reds],
    [troops('Blue', blue)],
    'firefight',
    options,
  );
  return deployAt(holdBack(game, 'Red', 'infiltration'), 'Blue', at(24, 42));
}
const standAt = (gap) => (game) => {
  const { x, y } = game.model('Blue');
  return game.order({ type: 'deploy', positions: [{ model: game.model('Red').id, x, y: snap(y - 0.98 - gap) }] });
};

test('it deploys last, anywhere over 18" from the enemy', () => {
  expect(infiltrating().decision().kind).toBe('infiltration');
  expect(standAt(18.01)(infiltrating()).model('Red').status).toBe('table');
  expect(infiltrating().refusal(standAt(18)).message).toMatch(/can be seen/);
});

test('or over 12" if no enemy sees it', () => {
  const ruin = { terrain: [piece('ruin', 18, 32, 12, 2)] };
  expect(standAt(12.01)(infiltrating(ruin)).model('Red').status).toBe('table');
  expect(infiltrating(ruin).refusal(standAt(12))).toMatchObject({ code: 'too-close', limit: 12 });
  expect(deployAt(infiltrating(ruin), 'Red', at(24, 28)).model('Red').y).toBeCloseTo(28, 0);
});

test('it cannot charge in its first turn, and can in its second', () => {
  const game = standAt(18.01)(infiltrating());
  const mayCharge = () => can(gameOf(game.view), game.view.units[game.id('Red')], 'charge');
  untilTurn(game, 1, 0);
  expect(mayCharge()).toBe(false);
  untilTurn(game, 2, 0);
  expect(mayCharge()).toBe(true);
});

test('it takes its dedicated transport along, and no other', () => {
  const ways = (squad) =>
    embark(
      deploying([{ ...troops('Squad', { rules: ['Infiltrate'] }), ...squad }, unitOf('Red', carrier())]),
    ).decision().holding;
  expect(ways({ transport: 'Red' })).toEqual([{ unit: 1, by: ['infiltration'], with: [] }]);
  expect(ways({})).toBeUndefined();
});

test('the sides roll off, and set up one unit each in turn', () => {
  const pair = (name) => [1, 2].map((number) => troops(`${name} ${number}`, { rules: ['Infiltrate'] }));
  const game = deploying(pair('Red'), pair('Blue'));
  for (const name of ['Red 1', 'Red 2', 'Blue 1']) holdBack(game, name, 'infiltration');
  holdBack(game.dice(2, 5), 'Blue 2', 'infiltration').until('move');
  expect(game.eventsOf('placed').map(({ unit }) => game.unit(unit).name)).toEqual([
    'Blue 1',
    'Red 1',
    'Blue 2',
    'Red 2',
  ]);
});

test('a unit without it must deploy', () => {
  const game = deploying([troops('Red')]);
  expect(game.refusal(() => holdBack(game, 'Red', 'infiltration')).message).toMatch(/must deploy/);
});
