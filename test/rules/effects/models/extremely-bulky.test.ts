import { expect, test } from 'vitest';
import { SHIPPED } from '../../../../server/rules/packs/shipped.ts';

test('it takes 5 places', () => {
  expect(SHIPPED.ofListed({ types: ['infantry'], rules: ['extremely-bulky', 'bulky'] }).abilities.bulk).toBe(5);
});
