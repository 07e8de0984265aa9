import { expect, test } from 'vitest';
import { SHIPPED } from '../../../../server/rules/packs/shipped.ts';

test('it may arrive anywhere', () => {
  expect(SHIPPED.ofListed({ types: ['infantry'], rules: ['deep-strike'] }).abilities.deepStrike).toBe(true);
});
