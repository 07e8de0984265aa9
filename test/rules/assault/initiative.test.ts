import { expect, test } from 'vitest';
import { at, scenario } from '../../support/scenario.ts';
import { assault, fallen, fight, melee, ONES, skipTo, troops } from '../drill.ts';

const order = (game) => game.eventsOf('struck').map(({ unit, initiative }) => `${game.unit(unit).name} ${initiative}`);

test('the higher Initiative strikes first, whoever’s turn it is', () => {
  expect(order(fight(melee({ i: 3 }, { i: 5 })))).toEqual(['Blue 5', 'Red 3']);
});

test('a model slain before its step does not strike', () => {
  expect(order(fight(melee({ i: 5 }, {}), 6, 6))).toEqual(['Red 5']);
});

test('a model slain in its own step does', () => {
  expect(fallen(fight(melee({}, {}), 6, 6, 6, 6))).toEqual(['Blue', 'Red']);
});

test('when the last two models kill each other, neither side has won', () => {
  const armies = ['Red', 'Blue'].map((name) => ({ units: [troops(name)] }));
  const game = scenario({ Red: at(20, 10), Blue: at(20, 13) }, { armies }).shootingPhase(0);
  expect(assault(game, 6, 1, 6, 6, 6).view.result).toMatchObject({ winners: [], drawn: [0, 1] });
});

test('Concussive drops a wounded model to Initiative 1, until the end of the next Assault phase', () => {
  const game = fight(melee({ i: 5, weapons: ['power-maul'] }, { w: 2 }), 6, 6);
  skipTo(skipTo(game, 0, 'move'), 1, 'move');
  expect(order(game).filter((each) => each.startsWith('Blue'))).toEqual(['Blue 1', 'Blue 1', 'Blue 4']);
});

test('a model with two weapons uses the more damaging, even if that means waiting', () => {
  const armed = (save) => melee({ weapons: ['power-sword', 'power-axe'], s: 6 }, { save });
  expect(order(fight(armed(2)))).toEqual(['Blue 4', 'Red 1']);
  expect(order(fight(armed(3)))).toEqual(['Red 4', 'Blue 4']);
});

test('its owner may choose otherwise, and it strikes only once', () => {
  const game = melee({ weapons: ['power-sword', 'power-axe'] }, { save: 2 })
    .dice(ONES)
    .end();
  const strike = (weapon) => game.order({ type: 'strike', blows: [{ model: game.model('Red').id, weapon }] });
  expect(game.refusal(() => strike('power-axe')).code).toBe('invalid-weapon');
  expect(order(strike('power-sword'))).toEqual(['Red 4', 'Blue 4']);
});
