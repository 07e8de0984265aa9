import { expect, test } from 'vitest';
import { at, row } from '../../support/scenario.ts';
import { FULL, gun, ONES, skipTo, TANK, volley } from '../drill.ts';
import { position, rule } from './own.ts';

/** Every roll while Red charges a larger unit and Blue has its turn. A bearer stands behind Red, out of the fight. */
function rollsWith(rules, effect) {
  const game = position({
    red: [
      ['Red', row(2, 20, 10), { count: 2, w: 9, a: 6, rules }],
      ['Bearer', at(20, 5), { rules: ['Own'] }],
    ],
    blue: [['Blue', row(3, 20, 13), { count: 3, w: 9, a: 6, ld: 10, i: 3, weapons: [gun()] }]],
    redRules: [rule('Own', effect)],
    ...FULL,
  });
  game.end().anyDice(1).charge('Red', 'Blue');
  return skipTo(game, 0, 'move')
    .eventsOf('roll')
    .map(({ purpose, dice, target }) => `${purpose} ${dice} ${target}`);
}

const NOTHING = { forbid: 'run' };

test.each([
  'Blind',
  'Concussive',
  'Feel No Pain',
  'Fear',
  'Furious Charge',
  'Hammer of Wrath',
  'Hatred',
  'It Will Not Die',
  'Poisoned (2+)',
  'Rampage',
  'Soul Blaze',
])('%s from an aura rolls the same dice as when the models have it', (grant) => {
  const own = rollsWith(grant, NOTHING);
  expect(own).not.toEqual(rollsWith([], NOTHING));
  expect(rollsWith([], { who: { aura: 18 }, grant })).toEqual(own);
});

test('a unit may Hit & Run while it is within the aura that lets it', () => {
  const asked = (aura) =>
    position({
      red: [
        ['Red', at(20, 10), {}],
        ['Bearer', at(20, 5), { rules: ['Own'] }],
      ],
      blue: [['Blue', at(20, 13), {}]],
      redRules: [rule('Own', { who: { aura }, grant: 'Hit & Run' })],
    })
      .end()
      .dice(6, 6, ONES)
      .charge('Red', 'Blue')
      .until('break-off', 'move')
      .decision().kind;
  // It charges from 4" away from the bearer to 6".
  expect([asked(7), asked(5)]).toEqual(['break-off', 'move']);
});

test.each([
  [{ onSix: { roll: 'hit', extraHits: 1 } }, 'hit', {}],
  [{ onSix: { roll: 'wound', ap: 2 } }, 'wound', {}],
  [{ causes: 'instant death' }, 'wound', {}],
  [{ modify: { penetrationDice: 2 } }, 'penetration', TANK],
  [{ modify: { enemyArmour: 11 } }, 'penetration', TANK],
])('the log names a rule with %j', (effect, purpose, target) => {
  const game = position({
    red: [['Red', at(20, 10), { rules: ['Own'], weapons: [gun('', { strength: 7 })] }]],
    blue: [['Blue', at(20, 20), target]],
    redRules: [rule('Own', effect)],
  });
  expect(volley(game, 5).lastRoll(purpose).reasons).toContain('own');
});
