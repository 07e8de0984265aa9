import { expect, test } from 'vitest';
import { at } from '../../support/scenario.ts';
import { field } from '../drill.ts';
import { manifest, psychicPhase } from './turmiel.ts';

test.each([1, 6])('the Psychic phase follows Movement, and a roll of %i gives one die more', (die) => {
  expect(psychicPhase(die).decision()).toMatchObject({ kind: 'psychic', psykers: [{ dice: die + 1 }] });
});

test('a side with no psyker on the table has no Psychic phase', () => {
  const game = field({ balthasar: at(20, 10) })
    .movementPhase(0)
    .end();
  expect(game.decision().kind).toBe('shoot');
});

test('dice that are rolled leave the pool, and no more may be taken than it holds', () => {
  const game = manifest(psychicPhase(2), 'force', [1, 1]);
  const smite = { type: 'manifest', unit: game.id('turmiel'), power: 'smite', target: game.id('kranon') };
  expect(game.refusal(() => game.order({ ...smite, dice: 2 }))).toMatchObject({ measured: 2, limit: 1 });
});

test('an empty pool ends the phase', () => {
  expect(manifest(psychicPhase(1), 'force', [1, 1]).decision().kind).toBe('shoot');
});

test.each([
  [[3, 3, 3], false],
  [[1, 1, 4], true],
])('a test of %o passes: %s', (dice, manifested) => {
  expect(manifest(psychicPhase(), 'force', dice).eventsOf('power')).toMatchObject([{ manifested }]);
});

test.each(['force', 'smite'])('%s is tried once a turn, even if it fails', (power) => {
  const game = manifest(psychicPhase(), power, [1]);
  const again = { type: 'manifest', unit: game.id('turmiel'), power, dice: 1, target: game.id('kranon') };
  expect(game.refusal(() => game.order(again)).code).toBe('cannot-act');
});
