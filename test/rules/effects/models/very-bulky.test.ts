import { expect, test } from 'vitest';
import { SHIPPED } from '../../../../server/rules/packs/shipped.ts';

test('it takes 3 places', () => {
  expect(SHIPPED.ofListed({ types: ['infantry'], rules: ['very-bulky', 'bulky'] }).abilities.bulk).toBe(3);
});
