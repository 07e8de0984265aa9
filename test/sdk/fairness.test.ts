import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DiceWitness } from '../../client-sdk/fairness.ts';
import { DICE_SCHEME } from '../../client-sdk/index.ts';

const secret = 'ab'.repeat(32);
const sha256 = (hex: string) => createHash('sha256').update(hex, 'hex').digest('hex');
const promised = { scheme: DICE_SCHEME, commitment: sha256(secret), entropy: [], secret: null };

function started(shares: (own: string) => string[]) {
  const witness = new DiceWitness(promised);
  const entropy = shares(witness.entropy);
  witness.see({ ...promised, entropy });
  return { witness, published: { ...promised, entropy, secret } };
}

test('a kept promise passes', () => {
  const { witness, published } = started((own) => ['11', own]);
  expect(() => witness.check(published, 1)).not.toThrow();
});

test('another secret is caught, even with a commitment to match it', () => {
  const { witness, published } = started((own) => ['11', own]);
  const other = 'cd'.repeat(32);
  expect(() => witness.check({ ...published, secret: other, commitment: sha256(other) }, 1)).toThrow(/committed/);
});

test("a server that drops the seat's share is caught", () => {
  const { witness, published } = started(() => ['11', '22']);
  expect(() => witness.check(published, 1)).toThrow(/left out/);
});

test('a spectator notices shares that changed after the start', () => {
  const { witness, published } = started(() => ['11', '22']);
  expect(() => witness.check({ ...published, entropy: ['11', '33'] }, null)).toThrow(/changed/);
});
