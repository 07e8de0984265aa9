import { expect, test } from 'vitest';
import { addressOf } from '../../server/http/route.ts';

test.each([
  ['2001:db8::1', '2001:db8:0:0:ffff:ffff:ffff:ffff', true],
  ['2001:db8::1', '2001:0DB8:0000::2', true],
  ['2001:db8::1', '2001:db8:0:1::1', false],
  ['2001::5:6:7:8:9', '2001:0:0:5::', true],
  ['fe80::1%eth0', 'fe80::2%br-1a', true],
  ['192.0.2.1', '192.0.2.2', false],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
  ['64:ff9b::192.0.2.1', '64:ff9b::192.0.2.2', false],
  ['not:an:address', 'nor:this', false],
])('%s and %s share an allowance: %s', (one, other, shared) => {
  expect(addressOf({ ip: one }) === addressOf({ ip: other })).toBe(shared);
});
