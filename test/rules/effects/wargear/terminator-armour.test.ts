import { expect, test } from 'vitest';
import { SHIPPED } from '../../../../server/rules/packs/shipped.ts';
import { firingLine, gun, volley } from '../../drill.ts';

const armoured = { wargear: ['Terminator Armour'] };

test.each([
  [3, 2],
  [2, 5],
])('against AP%i it saves on a %i+', (ap, target) => {
  expect(volley(firingLine(gun('', { ap }), armoured), 6, 6).lastRoll('save').target).toBe(target);
});

test('its wearer is Bulky and Relentless, may Deep Strike, and makes no Sweeping Advance', () => {
  const { abilities, bars } = SHIPPED.ofListed({ types: ['infantry'], rules: ['terminator-armour'] });
  expect(abilities).toMatchObject({ bulk: 2, relentless: true, deepStrike: true });
  expect(Object.keys(bars)).toEqual(['sweep']);
});
