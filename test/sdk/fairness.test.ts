import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DiceChecker } from '../../client-sdk/fairness.ts';
import { DICE_SCHEME } from '../../client-sdk/protocol/index.ts';

const secret = 'ab'.repeat(32);
const sha256 = (hex: string) => createHash('sha256').update(hex, 'hex').digest('hex');
const promised = { scheme: DICE_SCHEME, commitment: sha256(secret), entropy: [], secret: null };

function started(shares: (own: string) => string[]) {
  const checker = new DiceChecker(promised);
  const entropy = shares(checker.entropy);
  checker.see({ ...promised, entropy });
  return { checker, published: { ...promised, entropy, secret } };
}

test('a kept promise passes', () => {
  const { checker, published } = started((own) => ['11', own]);
  expect(() => checker.check(published, 1)).not.toThrow();
});

test('another secret is caught, even with a commitment to match it', () => {
  const { checker, published } = started((own) => ['11', own]);
  const other = 'cd'.repeat(32);
  expect(() => checker.check({ ...published, secret: other, commitment: sha256(other) }, 1)).toThrow(/committed/);
});

test("a server that drops the seat's share is caught", () => {
  const { checker, published } = started(() => ['11', '22']);
  expect(() => checker.check(published, 1)).toThrow(/left out/);
});

test('a spectator notices shares that changed after the start', () => {
  const { checker, published } = started(() => ['11', '22']);
  expect(() => checker.check({ ...published, entropy: ['11', '33'] }, null)).toThrow(/changed/);
});
