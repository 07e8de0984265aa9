import { expect, test } from 'vitest';
import { SHIPPED } from '../../../../server/rules/packs/shipped.ts';

test('it takes 2 places', () => {
  expect(SHIPPED.ofListed({ types: ['infantry'], rules: ['bulky', 'bulky'] }).abilities.bulk).toBe(2);
});
