import { expect, test } from 'vitest';
import { at, scenario } from '../../support/scenario.ts';

const run = (game, unit, rest = {}) => game.order({ type: 'run', unit: game.id(unit), ...rest });
const boost = (game, unit, towards) => game.order({ type: 'turbo-boost', unit: game.id(unit), towards });
const chaos = () =>
  scenario({ ravagers: at(10, 10), helbrute: at(30, 10), raphael: at(10, 20) }).shootingPhase('chaos');

test('the Ravagers roll a 4 to Run, and go 4" further', () => {
  const game = run(chaos().dice(4), 'ravagers');
  expect(game.refusal(() => game.shift('ravagers', 0, 4.01))).toMatchObject({ code: 'too-far', limit: 4 });
  expect(game.shift('ravagers', 0, 4).model('Draznicht').y).toBe(14);
});

test('a unit that Runs neither shoots nor charges', () => {
  const game = run(chaos().dice(4), 'ravagers', { towards: at(14, 20) });
  expect(game.refusal(() => game.shoot('ravagers', 'raphael')).message).toMatch(/has Run/);
  game.end();
  expect(game.decision().charges.map(({ unit }) => unit)).not.toContain(game.id('ravagers'));
});

test('a Walker may Run', () => {
  expect(run(chaos().dice(5), 'helbrute', { towards: at(40, 10) }).unit('helbrute').models[0].x).toBe(35);
});

test('Fleet re-rolls a poor Run', () => {
  const game = scenario({ kranon: at(10, 10) })
    .shootingPhase('chaos')
    .withModel('Kranon', { gained: ['fleet'] });
  expect(run(game.dice(2, 6), 'kranon').decision().range).toBe(6);
});

test('bikes move 12" and Turbo-boost 12" more, instead of shooting or charging', () => {
  const game = scenario({ arion: at(10, 5), raphael: at(20, 36), kranon: at(12, 36) }).movementPhase('dark-angels');
  game.shift('arion', 0, 12).end();
  expect(game.refusal(() => run(game, 'arion')).code).toBe('cannot-act');
  expect(game.refusal(() => boost(game, 'raphael', at(30, 30))).code).toBe('cannot-act');
  boost(game, 'arion', at(12.28, 33));
  expect(game.model('Arion').y).toBe(29);
  expect(game.refusal(() => game.shoot('arion', 'kranon')).message).toMatch(/Turbo-boosted/);
  expect(game.end().refusal(() => game.charge('arion', 'kranon')).message).toMatch(/Turbo-boosted/);
});
