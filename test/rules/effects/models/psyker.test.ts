import { expect, test } from 'vitest';
import { faceOff } from '../../drill.ts';

test('a Psyker has D6+1 dice for Smite', () => {
  const game = faceOff({ rules: ['psyker'] }, {}, 10)
    .movementPhase(0)
    .dice(3)
    .end();
  expect(game.decision().psykers).toMatchObject([{ dice: 4, options: [{ power: 'smite' }] }]);
});
