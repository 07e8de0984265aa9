import { expect, test } from 'vitest';
import { fallen } from '../drill.ts';
import { confrontation, manifest, psychicPhase } from './turmiel.ts';

test.each([
  [[6, 5, 5], 2],
  [[6, 6, 1], 1],
  [[6, 6, 6, 6], 1],
])('a test of %o leaves Turmiel with %i Wounds, and he takes no save', (dice, wounds) => {
  expect(manifest(psychicPhase(), 'force', dice).model('Turmiel').wounds).toBe(wounds);
});

test('the power works even if it kills him', () => {
  const game = psychicPhase(6, confrontation().withModel('Turmiel', { wounds: 1 }));
  manifest(game, 'smite', [6, 6], [6, 1, 1, 1, 6, 1]).carryOn();
  expect(fallen(game)).toEqual(['Turmiel']);
  expect(game.model('Kranon').wounds).toBe(2);
});
