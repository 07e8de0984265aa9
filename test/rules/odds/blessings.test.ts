import { test } from 'vitest';
import { putSpellOn } from '../../../server/rules/phases/psychic/spells.ts';
import { FULL, faceOff, firingLine, gun, withTrait } from '../drill.ts';
import { expectChargeOdds, expectVolleyOdds } from './simulate.ts';

const under = (game, unit, spell) => game.edit((rules) => putSpellOn(rules, 0, spell, rules.unit(game.id(unit))));
const line = (blue = {}) => firingLine(gun(), blue, {}, FULL);

test.each([
  ['prescience', 'Red', {}, (1 - (2 / 6) ** 2) * (3 / 6)],
  ['precognition', 'Red', {}, (1 - (2 / 6) ** 2) * (3 / 4)],
  ['precognition', 'Blue', { save: 4 }, (4 / 6) * (3 / 6) * (1 / 4)],
  ['misfortune', 'Blue', { save: 2 }, (4 / 6) * ((2 / 6) * (1 / 6) + 1 / 6)],
  ['forewarning', 'Blue', {}, (4 / 6) * (3 / 6) * (3 / 6)],
  ['enfeeble', 'Blue', {}, (4 / 6) * (4 / 6)],
  ['endurance', 'Blue', {}, (4 / 6) * (3 / 6) * (3 / 6)],
  ['fire-shield', 'Blue', {}, (4 / 6) * (3 / 6) * (3 / 6)],
  ['telekine-dome', 'Blue', {}, (4 / 6) * (3 / 6) * (4 / 6)],
  ['shrouding', 'Blue', {}, (4 / 6) * (3 / 6) * (4 / 6)],
  ['invisibility', 'Blue', {}, (1 / 6) * (3 / 6)],
])('a volley, with %s on %s', (spell, unit, blue, wounds) => {
  expectVolleyOdds(under(line(blue), unit, spell), wounds);
});

test('a volley near a Spotter', () => {
  expectVolleyOdds(withTrait(line(), 'Red', 'spotter'), (4 / 6) * (7 / 6) * (3 / 6));
});

test('a charge at an invisible unit', () => {
  expectChargeOdds(under(faceOff({}, { w: 5, i: 1 }, 3, FULL), 'Blue', 'invisibility'), 2 * (1 / 6) * (3 / 6));
});

test('a charge by a Zealot', () => {
  expectChargeOdds(faceOff({ rules: ['zealot'] }, { w: 5, i: 1 }, 3), 2 * (3 / 4) * (3 / 6));
});
