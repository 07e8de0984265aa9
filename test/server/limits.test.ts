import { expect, test } from 'vitest';
import { createMatchSchema } from '../../client-sdk/protocol/index.ts';
import { validate } from '../../server/guards/validate.ts';

const point = { x: 1, y: 1 };
const piece = (corners) => ({ kind: 'ruin', corners: Array(corners).fill(point) });

test.each([
  [{ terrain: Array(65).fill(piece(3)) }, 'terrain: must have at most 64 items'],
  [{ terrain: [piece(17)] }, 'terrain[0].corners: must have at most 16 items'],
  [{ terrain: 'x'.repeat(41) }, 'terrain: must have at most 40 characters'],
  [{ terrain: 7 }, 'terrain: must be text or a list'],
  [{ seats: [{ army: 'x'.repeat(101) }] }, 'seats[0].army: must have at most 100 characters'],
  [{ seats: [{ army: true }] }, 'seats[0].army: must be text or an object'],
  [{ table: { width: 145, height: 48 } }, 'table.width: must be at most 144'],
])('a refusal names the limit or the form that is wanted: %#', (request, message) => {
  expect(() => validate(createMatchSchema, { mission: 'firefight', ...request })).toThrow(message);
});
