import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import {
  assault,
  faceOff,
  fallen,
  fight,
  melee,
  ONES,
  rollsOf,
  skipTo,
  troops,
  withSkill,
  withTrait,
} from '../drill.ts';

const charging = (skill, red = {}, blue = {}) => withSkill(faceOff(red, blue, 3), 'Red', skill);
const fighting = (skill, red = {}, blue = {}) => withSkill(melee(red, blue), 'Red', skill);
const diceOf = (game, unit, purpose) => rollsOf(game, unit, purpose).map(({ dice }) => dice);
const attacks = (game, unit) => diceOf(game, unit, 'hit').map(({ length }) => length);
const twoRounds = (game) => skipTo(assault(game), 0, 'move');

test.each([
  ['skill', (game) => withSkill(game, 'Blue', 'counter-attack')],
  ['trait', (game) => withTrait(game, 'Blue', 'watchful')],
])('Counter-attack, as a %s, adds an attack when charged', (_, grant) => {
  expect(attacks(twoRounds(grant(faceOff({}, {}, 3))), 'Blue')).toEqual([2, 1]);
});

test('it adds none for a unit that was already locked', () => {
  const game = melee({}, { rules: ['counter-attack'] }, { reds: [troops('Ally')], others: { Ally: at(25, 11) } });
  expect(attacks(game.end().dice(6, 6, ONES).charge('Ally', 'Blue').carryOn(), 'Blue')).toEqual([1]);
});

test('Rage makes the charge worth two attacks', () => {
  expect(attacks(twoRounds(charging('rage')), 'Red')).toEqual([3, 1]);
});

test('Furious Charge adds 1 Strength on the charge, after any doubling', () => {
  const wounding = (game) => game.lastRoll('wound').reasons;
  expect(wounding(assault(charging('furious-charge'), 6))).toEqual(['S5 v T4']);
  expect(wounding(assault(charging('furious-charge', { weapons: ['power-fist'] }, { i: 1 }), 6))).toEqual(['S9 v T4']);
  expect(wounding(fight(fighting('furious-charge'), 6))).toEqual(['S4 v T4']);
});

test('Hatred re-rolls misses in the first round, for either side', () => {
  const game = twoRounds(charging('hatred', {}, { rules: ['hatred'] }));
  expect([attacks(game, 'Red'), attacks(game, 'Blue')]).toEqual([
    [2, 2, 1],
    [1, 1, 1],
  ]);
});

test('Hammer of Wrath is one automatic hit at Initiative 10, with no help from weapons', () => {
  const game = assault(charging('hammer-of-wrath', { weapons: ['power-fist'] }, { save: 3, i: 9 }), 4, 2);
  expect(game.rolls().slice(1, 3)).toMatchObject([
    { purpose: 'wound', reasons: ['S4 v T4'] },
    { purpose: 'save', target: 3 },
  ]);
  expect([game.eventsOf('struck').map(({ initiative }) => initiative), fallen(game)]).toEqual([[10], ['Blue']]);
});

test('it comes on top of the model’s attacks, and only on the charge', () => {
  const { events } = twoRounds(charging('hammer-of-wrath', {}, { i: 1 }));
  expect(events.flatMap(({ type, initiative }) => (type === 'struck' ? initiative : []))).toEqual([10, 4, 1, 4, 1]);
});

test('a charger who refuses a challenge loses it', () => {
  const game = charging('hammer-of-wrath', { rules: ['character'] }, { rules: ['character'] })
    .end()
    .dice(6, 6, ONES);
  game
    .charge('Red', 'Blue')
    .until('challenge')
    .answer('challenge', false)
    .answer('challenge', 0)
    .answer('accept-challenge', false);
  expect(rollsOf(game, 'Red', 'wound')).toEqual([]);
});

test('Instant Death kills with one wound, and every Wound lost counts for the result', () => {
  const game = fight(fighting('instant-death', {}, { w: 3 }), 6, 6);
  expect([fallen(game), game.eventsOf('combat-result')[0].wounds[0].inflicted]).toEqual([['Blue'], 3]);
});

test.each([
  ['fleshbane', 10, 2],
  ['poisoned', 10, 4],
  ['poisoned', 2, 2],
  ['rending-blows', 10, 6],
  ['sniper', 5, 5],
])('%s wounds T%i in melee on %i', (skill, t, needed) => {
  expect(fight(fighting(skill, {}, { t }), 6).lastRoll('wound').target).toBe(needed);
});

test('a Rending blow of 6 is AP2', () => {
  expect(fallen(fight(fighting('rending-blows', {}, { save: 2 }), 6, 6, 6))).toEqual(['Blue']);
});

test.each([
  ['the skill', () => fighting('shred', { a: 3 })],
  ['a claw', () => melee({ a: 3, weapons: ['lightning-claw'] }, {})],
])('Shred, from %s, re-rolls failures To Wound', (_, position) => {
  expect(diceOf(fight(position(), 6, 6, 6, 1, 3, 4, 2, 2), 'Red', 'wound')).toEqual([
    [1, 3, 4],
    [2, 2],
  ]);
});

test('the Concussive skill dazes as a maul does', () => {
  expect(fight(fighting('concussive', { i: 5 }, { w: 2 }), 6, 6).eventsOf('struck')[1].initiative).toBe(1);
});

test.each([
  [
    [4, 4],
    [4, 4],
  ],
  [
    [4, 5],
    [3, 5],
  ],
])('against Fear, a Leadership roll of %o has the two sides hit on %o', (dice, needed) => {
  expect(
    fight(fighting('fear'), dice)
      .rolls('hit')
      .map(({ target }) => target),
  ).toEqual(needed);
});

test.each([
  ['Preferred Enemy', (game) => withSkill(game, 'Red', 'preferred-enemy')],
  ['a Warlord who drills his troops', (game) => withTrait(game, 'Red', 'drillmaster')],
])('%s re-rolls 1s To Hit', (_, grant) => {
  expect(diceOf(fight(grant(melee({ a: 3 }, {})), 1, 2, 3, 2), 'Red', 'hit')).toEqual([[1, 2, 3], [2]]);
});

test('personal traits give their Warlord Furious Charge, Feel No Pain or Fearless', () => {
  const wounded = (unit, trait) => assault(withTrait(faceOff({}, { w: 2 }, 3), unit, trait), 6, 1, 6);
  expect(wounded('Red', 'furious').lastRoll('wound').target).toBe(3);
  expect(wounded('Blue', 'hardy').rolls('feel-no-pain')).toMatchObject([{ target: 5 }]);
  expect([wounded('Blue', 'undying'), wounded('Red', 'undying')].map((game) => game.rolls('morale').length)).toEqual([
    0, 1,
  ]);
});
