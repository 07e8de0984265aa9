import { expect, test } from 'vitest';
import type { Point } from '../../client-sdk/protocol/table.ts';
import { checkMoves, checkPlacement, type Surroundings } from '../../server/rules/geometry/index.ts';
import { around, base, box, WHOLE } from './fixtures.ts';

const marine = base(10, 10);
const check = (some: Partial<Surroundings>, ...path: Point[]) =>
  checkMoves([marine], new Map([[marine.id, path]]), 6, around(some), true);

test('the whole path counts against the range', () => {
  expect(check({}, { x: 13, y: 10 }, { x: 13, y: 13 })).toBeUndefined();
  expect(check({}, { x: 13, y: 10 }, { x: 13, y: 13.5 })).toEqual({
    base: marine.id,
    kind: 'too-far',
    measured: 6.5,
    limit: 6,
  });
  expect(check({}, { x: Number.NaN, y: 10 })?.kind).toBe('too-far');
});

test('no waypoint may leave the table', () => {
  expect(check({ table: { width: 11, height: 48 } }, { x: 10.6, y: 10 }, { x: 10, y: 11 })?.kind).toBe('off-table');
});

test('a wall cannot be jumped, and a base inside one can only leave', () => {
  expect(check({ walls: [box('wall', 12, 5, 0.1, 10)] }, { x: 15, y: 10 })?.kind).toBe('impassable');
  const walls = [box('rock', 9.8, 5, 3, 10)];
  expect(check({ walls }, { x: 8, y: 10 })).toBeUndefined();
  expect(check({ walls }, { x: 15, y: 10 })?.kind).toBe('impassable');
});

test('a friend may be brushed but not crossed or stood on', () => {
  const friend = base(13, 10);
  expect(check({ solid: [base(13, 11)] }, { x: 16, y: 10 })).toBeUndefined();
  expect(check({ solid: [friend] }, { x: 16, y: 10 })).toMatchObject({ kind: 'blocked', other: friend.id });
  expect(check({ solid: [friend] }, { x: 12.01, y: 10 })).toMatchObject({ kind: 'overlap', other: friend.id });
});

test('a move keeps 1" from enemies, or gets no closer if it starts nearer', () => {
  expect(check({ shunned: [base(13, 12)] }, { x: 16, y: 10 })).toBeUndefined();
  expect(check({ shunned: [base(13, 11.5)] }, { x: 16, y: 10 })).toMatchObject({
    kind: 'too-close',
    measured: 0.5,
    limit: 1,
  });
  expect(check({ shunned: [base(10, 11.5)] }, { x: 10.2, y: 10 })).toBeUndefined();
  expect(check({ shunned: [base(10, 11.5)] }, { x: 10, y: 10.1 })?.kind).toBe('too-close');
});

test('squad-mates may cross but not share a spot', () => {
  const unit = [marine, base(12, 10)];
  const to = (x: number) => checkMoves(unit, new Map([[marine.id, [{ x, y: 10 }]]]), 6, around(), true);
  expect([to(14), to(12.5)?.kind]).toEqual([undefined, 'overlap']);
  expect(to(15.5)).toMatchObject({ kind: 'coherency', measured: 2.5, limit: 2 });
});

test('a broken unit must close up if it moves at all', () => {
  const unit = [marine, base(20, 10)];
  const to = (x: number) => checkMoves(unit, new Map([[marine.id, [{ x, y: 10 }]]]), 6, around(), true)?.kind;
  expect([to(10), to(10.1), to(9.9)]).toEqual([undefined, undefined, 'coherency']);
});

test('a placement is refused for its cause', () => {
  const pair = [marine, base(12, 10)];
  expect(checkPlacement(pair, WHOLE, around())).toBeUndefined();
  expect(
    [
      checkPlacement(pair, [{ x: 0, y: 0, width: 12, height: 12 }], around()),
      checkPlacement([base(0, 0)], WHOLE, around()),
      checkPlacement(pair, WHOLE, around({ walls: [box('rock', 9, 9, 2, 2)] })),
      checkPlacement(pair, WHOLE, around({ solid: [base(10, 10.9)] })),
      checkPlacement(pair, WHOLE, around({ shunned: [base(10, 11.9)] })),
      checkPlacement([marine, base(20, 10)], WHOLE, around()),
    ].map((fault) => fault?.kind),
  ).toEqual(['outside-area', 'off-table', 'impassable', 'overlap', 'too-close', 'coherency']);
});
