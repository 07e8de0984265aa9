import { expect, test } from 'vitest';
import { at, piece } from '../../support/scenario.ts';
import { carnage, faceOff, field, just, troops, volley, withSkill } from '../drill.ts';

const PLASMA = { weapons: ['plasma-pistol'] };
const around = (kind) => ({ terrain: [piece(kind, 17, 19, 6, 4, { impassable: false, blocksSight: false })] });
const saveOf = (game) => volley(game, 6, 6, 6).lastRoll('save')?.target;

test.each([
  ['wire', 6],
  ['woods', 5],
  ['wreck', 5],
  ['crater', 5],
  ['ruin', 4],
  ['wall', 4],
  ['barricade', 4],
  ['fortification', 3],
  ['hill', undefined],
])('%s gives a cover save of %s, which no AP denies', (kind, save) => {
  expect(saveOf(faceOff(PLASMA, { save: 3 }, 10, around(kind)))).toBe(save);
});

test.each([
  ['balthasar', 4],
  ['barachiel', 5],
  ['turmiel', undefined],
])('against plasma, %s has an invulnerable save of %s', (unit, save) => {
  const game = field({ [unit]: [at(20, 10)], kranon: at(20, 18) }).shootingPhase(1);
  expect(game.dice(6, 6, 6).shoot('kranon', unit).carryOn().lastRoll('save')?.target).toBe(save);
});

test('against plasma, Kranon has an invulnerable save of 5', () => {
  const game = field({ raphael: just({ 0: at(20, 10) }), kranon: at(20, 18) });
  expect(game.dice(6, 6, 5).shoot('raphael', 'kranon').carryOn().model('Kranon').wounds).toBe(3);
  expect(game.lastRoll()).toMatchObject({ target: 5, reasons: ['invulnerable'] });
});

test.each([
  [{ save: 3, invulnerable: 5 }, 3],
  [{ save: 5, invulnerable: 5 }, 4],
  [{ save: 6, invulnerable: 2 }, 2],
])('in a ruin, %o takes one save only, on %i', (saves, best) => {
  const game = volley(faceOff({ weapons: ['autopistol'] }, saves, 10, around('ruin')), 6, 6, 1);
  expect(game.rolls('save')).toMatchObject([{ target: best }]);
  expect(game.model('Blue').status).toBe('slain');
});

test('Stealth adds 1 to cover, and gives 6+ in the open', () => {
  const stealthy = (options) => saveOf(withSkill(faceOff(PLASMA, {}, 10, options), 'Blue', 'stealth'));
  expect([stealthy({}), stealthy(around('woods'))]).toEqual([6, 4]);
});

test('cover is 2+ at best', () => {
  const game = faceOff(PLASMA, { rules: ['stealth'] }, 10, around('fortification'));
  expect(saveOf(game.withUnit('Blue', { conditions: ['gone-to-ground'] }))).toBe(2);
});

test('night gives 6+ cover in the open, except against Night Vision', () => {
  const armies = ['Red', 'Blue', 'Green', 'Grey'].map((name) => [troops(name, PLASMA)]);
  const dark = () =>
    carnage({ Red: at(20, 10), Blue: at(20, 20) }, armies).edit(({ state }) => Object.assign(state, { night: true }));
  expect([saveOf(dark()), saveOf(withSkill(dark(), 'Red', 'night-vision'))]).toEqual([6, undefined]);
});

test.each([
  [5, 'table'],
  [4, 'slain'],
])('Feel No Pain follows a failed save: on a %i the model is %s', (die, status) => {
  const game = withSkill(faceOff({ weapons: ['autopistol'] }, { save: 3 }, 10), 'Blue', 'feel-no-pain');
  expect(volley(game, 6, 6, 1, die).model('Blue').status).toBe(status);
});
