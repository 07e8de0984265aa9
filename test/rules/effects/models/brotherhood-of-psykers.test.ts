import { expect, test } from 'vitest';
import { faceOff } from '../../drill.ts';
import { casting, manifest } from '../../psychic/coven.ts';

test('a Brotherhood is one psyker', () => {
  const game = faceOff({ count: 3, rules: ['Brotherhood of Psykers (Mastery Level 2)'] }, {}, 10)
    .movementPhase(0)
    .dice(3)
    .end();
  expect(game.decision().psykers).toMatchObject([{ dice: 4, options: [{ power: 'smite' }] }]);
});

test('Perils fall on a random one of them', () => {
  const game = casting('Prescience', { red: { count: 3, rules: ['Brotherhood of Psykers'] } }).dice([6, 6], 3, 4);
  manifest(game, 'prescience', 2, { target: game.id('Red') });
  expect(game.unit('Red').models.map(({ wounds }) => wounds)).toEqual([3, 3, 2]);
});
