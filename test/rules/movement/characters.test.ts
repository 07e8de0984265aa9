import { expect, test } from 'vitest';
import { at, row, scenario } from '../../support/scenario.ts';

const start = (others, options = {}) => scenario({ kranon: at(10, 10), ...others }, options).movementPhase('chaos');

function joined() {
  const game = start({ tetchvar: row(2, 11.5, 10), ravagers: at(30, 40) });
  return game.withUnit('kranon', { joined: game.id('tetchvar') });
}

test('a character within 2" of a unit joins it as the Movement phase ends', () => {
  const game = start({ tetchvar: row(2, 12.98, 10) }).end();
  expect(game.unit('kranon').joined).toBe(game.id('tetchvar'));
  expect(
    start({ tetchvar: row(2, 12.99, 10) })
      .end()
      .unit('kranon').joined,
  ).toBeNull();
});

test('his owner picks between two units', () => {
  const game = start({ tetchvar: row(2, 11.5, 10), anarkus: row(2, 10, 12) }).end();
  game.answer('join', game.id('anarkus'));
  expect(game.unit('kranon').joined).toBe(game.id('anarkus'));
});

test('he joins no vehicle, and no locked or fleeing unit', () => {
  expect(
    start({ helbrute: at(12, 10) })
      .end()
      .unit('kranon').joined,
  ).toBeNull();
  const fleeing = start({ tetchvar: row(2, 12, 10) }).withUnit('tetchvar', { conditions: ['falling-back'] });
  expect(fleeing.end().unit('kranon').joined).toBeNull();
  const locked = start({ tetchvar: row(2, 12, 10), balthasar: at(14.48, 10) });
  locked
    .withUnit('tetchvar', { engaged: [locked.id('balthasar')] })
    .withUnit('balthasar', { engaged: [locked.id('tetchvar')] });
  expect(locked.end().unit('kranon').joined).toBeNull();
});

test("he does not join a team-mate's unit", () => {
  const game = start({}, { players: 4 });
  const theirs = game.view.units.find(
    ({ side, seat, slot }) => side === 1 && seat !== game.unit('kranon').seat && slot !== 'hq',
  );
  const both = scenario({ kranon: at(10, 10), [theirs.id]: at(12, 10) }, { players: 4 }).movementPhase('chaos');
  expect(both.end().end().unit('kranon').joined).toBeNull();
});

test('he moves as part of his unit, and counts for its coherency', () => {
  const game = joined();
  expect(game.refusal(() => game.shift('tetchvar', 0, 6)).code).toBe('coherency');
  game.move('tetchvar', at(11.5, 30));
  expect(game.model('Kranon')).toMatchObject({ x: 10, y: 16 });
  expect(game.refusal(() => game.shift('kranon', 1, 0)).code).toBe('cannot-act');
});

test('he leaves by moving off alone, and the unit may still move', () => {
  const game = joined().shift('kranon', -6, 0).shift('tetchvar', 6, 0).end();
  expect(game.unit('kranon').joined).toBeNull();
});

test('the unit may leave him behind', () => {
  const game = joined();
  game.shift('tetchvar', 0, 6, { without: [game.id('kranon')] });
  expect(game.unit('kranon').joined).toBeNull();
  expect(game.decision().units).toContain(game.id('kranon'));
});

test('two characters may join each other', () => {
  const game = scenario({ balthasar: at(10, 10), turmiel: at(11.5, 10) })
    .movementPhase('dark-angels')
    .dice(1)
    .end();
  expect(game.unit('balthasar').joined).toBe(game.id('turmiel'));
});

test('bikes keep to the pace of a character on foot', () => {
  const game = scenario({ balthasar: at(8, 10), arion: at(10, 10) }).movementPhase('dark-angels');
  game.withUnit('balthasar', { joined: game.id('arion') });
  const { units, ranges } = game.decision();
  expect(ranges[units.indexOf(game.id('arion'))]).toBe(6);
});
