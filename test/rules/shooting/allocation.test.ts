import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { faceOff, fallen, field, just, repeat, standing, troops, volley } from '../drill.ts';

const gunner = (shots, strength = 4) => ({
  weapons: [{ name: 'Test gun', range: 24, type: `Assault ${shots}`, strength }],
});
const shotAt = (placements, shots) =>
  field({ Red: at(20, 10), ...placements }, { red: [troops('Red', gunner(shots))] });

test('the closest model takes saves until it dies, then the next closest', () => {
  const game = shotAt({ ravagers: row(3, 20, 24, 0, -2) }, 4);
  game.dice(repeat(8, 6), 3, 6, 2, 3).shoot('Red', 'ravagers').carryOn();
  expect(game.rolls('save').map(({ model }) => game.model(model).name)).toEqual([...repeat(3, 'Chosen 2'), 'Chosen 1']);
  expect(fallen(game)).toEqual(['Chosen 2']);
});

test('closest is measured to any model of the firing unit, even one that holds its fire', () => {
  const game = field({
    raphael: just({ 3: at(20, 10), 4: at(22.9, 10.5) }),
    anarkus: just({ 0: at(20, 20), 2: at(22.9, 20.2) }),
  });
  game.dice(6, 6).shoot('raphael', 'anarkus', { fire: [{ model: game.model('Marine 3').id, weapon: 'bolt-pistol' }] });
  expect(fallen(game.carryOn())).toEqual(['Cultist 11']);
});

test('the defender breaks a tie between different models, and by default spares the character', () => {
  const tie = () => shotAt({ anarkus: just({ 0: at(19, 20), 2: at(21, 20) }) }, 1).dice(6, 6, 1);
  const game = tie().shoot('Red', 'anarkus').until('allocate-wound');
  expect(game.decision()).toMatchObject({ seat: 1, default: { value: game.model('Cultist 11').id } });
  expect(fallen(game.answer('allocate-wound', game.model('Anarkus').id))).toEqual(['Anarkus']);

  const unasked = standing(tie(), 1, { woundTies: 'never', goToGround: 'never' }).shoot('Red', 'anarkus');
  expect(fallen(unasked)).toEqual(['Cultist 11']);
});

test('a tie between identical models is not put to the defender', () => {
  const game = shotAt({ anarkus: just({ 2: at(19, 20), 3: at(21, 20) }) }, 1);
  game.dice(6, 6, 1).shoot('Red', 'anarkus').answer('go-to-ground', false);
  expect(fallen(game)).toHaveLength(1);
});

test('a model is removed only when its last Wound goes, whatever the Strength', () => {
  const wounded = volley(faceOff(gunner(2, 10), { w: 3 }, 10), repeat(4, 6));
  expect(wounded.model('Blue')).toMatchObject({ status: 'table', wounds: 1 });
  const slain = volley(faceOff(gunner(4, 10), { w: 3 }, 10), repeat(8, 6));
  expect(slain.model('Blue')).toMatchObject({ status: 'slain', killer: 0 });
});

test('a joined character in front takes the wounds, and those left over pass to his unit', () => {
  const game = shotAt({ kranon: at(20, 18), anarkus: at(20, 20) }, 4);
  game.withUnit('kranon', { joined: game.id('anarkus') }).dice(repeat(8, 6), repeat(4, 1));
  expect(fallen(game.shoot('Red', 'kranon').carryOn())).toEqual(['Kranon', 'Anarkus']);
});

test.each([
  [2, 3],
  [1, 4],
])('with %i Cultists, Kranon’s unit is wounded at T%i: the majority, or the higher on a tie', (cultists, toughness) => {
  const game = shotAt({ kranon: at(20, 18), anarkus: row(cultists, 20, 20) }, 1);
  game
    .withUnit('kranon', { joined: game.id('anarkus') })
    .dice(6, 1)
    .shoot('Red', 'anarkus');
  expect(game.lastRoll('wound').reasons).toEqual([`S4 v T${toughness}`]);
});
