import { expect, test } from 'vitest';
import {
  arcOf,
  bearing,
  coherencyGap,
  gapToEdge,
  gapToPiece,
  inContact,
  isConvex,
  leastGap,
  nearest,
  onTable,
  overlapsPiece,
  pathEnters,
  pathTouches,
  project,
  reachesFrontArc,
  regularPolygon,
  snap,
  withinArea,
} from '../../server/rules/geometry/index.ts';
import { base, box, TABLE } from './fixtures.ts';

const origin = { x: 0, y: 0 };

test('gaps run from edge to edge, and contact allows 0.02"', () => {
  expect(leastGap([base(0, 0)], [base(30, 40), base(3, 4)])).toBe(4);
  expect(leastGap([base(0, 0)], [])).toBe(Infinity);
  expect(nearest(base(0, 0), [base(3, 0), base(4, 0, 2)])?.x).toBe(4);
  expect(inContact(base(10, 10), base(11.02, 10))).toBe(true);
  expect(inContact(base(10, 10), base(11.03, 10))).toBe(false);
});

test('bearings run clockwise from east', () => {
  expect([
    bearing(origin, { x: 0, y: 1 }),
    bearing(origin, { x: 0, y: -1 }),
    bearing(origin, { x: 9, y: -0.01 }),
  ]).toEqual([90, 270, 0]);
  expect(project({ x: 1, y: 1 }, 45, 1)).toEqual({ x: 1.71, y: 1.71 });
  expect(snap(-0.001)).toBe(0);
});

test('a walker has four arcs of 90 degrees', () => {
  expect([34, 36, 124, 126, 306].map((to) => arcOf(350, origin, project(origin, to, 20)))).toEqual([
    'front',
    'side',
    'side',
    'rear',
    'front',
  ]);
  expect([arcOf(0, origin, { x: 1, y: 1 }), arcOf(0, origin, { x: -1, y: 1 })]).toEqual(['front', 'side']);
  expect(reachesFrontArc(origin, 0, base(5, 5.7))).toBe(true);
  expect(reachesFrontArc(origin, 0, base(5, 5.71))).toBe(false);
});

test('a base may touch the table edge', () => {
  expect([onTable(base(47.5, 0.5), TABLE), onTable(base(47.51, 5), TABLE)]).toEqual([true, false]);
  expect([gapToEdge(base(40, 3), 'east', TABLE), gapToEdge(base(40, 3), 'north', TABLE)]).toEqual([7.5, 2.5]);
});

test('a base may straddle the arms of an L but not its inner corner', () => {
  const area = [
    { x: 0, y: 0, width: 20, height: 10 },
    { x: 0, y: 0, width: 10, height: 20 },
  ];
  expect(withinArea(base(9.7, 9.6), area)).toBe(true);
  expect(withinArea(base(9.7, 9.7), area)).toBe(false);
  expect(withinArea(base(30, 30), area)).toBe(false);
  expect(
    withinArea(base(10, 5), [
      { x: 0, y: 0, width: 10, height: 10 },
      { x: 10, y: 0, width: 10, height: 10 },
    ]),
  ).toBe(true);
});

test.each(['clockwise', 'anticlockwise'])('a piece wound %s is entered by any part of a swept base', (winding) => {
  const woods = box('woods', 10, 10, 4, 4);
  if (winding === 'anticlockwise') woods.corners.reverse();
  expect(gapToPiece(base(7, 6), woods)).toBe(4.5);
  expect([
    overlapsPiece(base(9.5, 12), woods),
    overlapsPiece(base(9.51, 12), woods),
    overlapsPiece(base(12, 12), woods),
  ]).toEqual([false, true, true]);
  expect(pathEnters(base(5, 9.5), [{ x: 20, y: 9.5 }], woods)).toBe(false);
  expect(pathEnters(base(5, 9.51), [{ x: 20, y: 9.51 }], woods)).toBe(true);
  expect(pathEnters(base(12, 12), [], woods)).toBe(true);
});

test('a marker is touched part way along a path', () => {
  const path = [
    { x: 3, y: 0 },
    { x: 3, y: 10 },
  ];
  expect(pathTouches(base(0, 0), path, base(3, 6))).toBeCloseTo(7.98);
  expect(pathTouches(base(0, 0), path, base(4.03, 6))).toBeUndefined();
});

test('stars, dents, lines and repeated corners are not convex', () => {
  const pentagon = regularPolygon(origin, 5, 5);
  expect([isConvex(pentagon), isConvex(pentagon.toReversed())]).toEqual([true, true]);
  expect(isConvex([0, 2, 4, 1, 3].map((i) => pentagon[i] ?? origin))).toBe(false);
  expect(isConvex([...pentagon, origin])).toBe(false);
  expect(isConvex([...pentagon, ...pentagon])).toBe(false);
  expect(isConvex([origin, { x: 1, y: 1 }, { x: 2, y: 2 }])).toBe(false);
  expect(isConvex([])).toBe(false);
});

test('coherency is one chain, so two close pairs are not enough', () => {
  expect(coherencyGap([base(0, 0), base(6, 0), base(3, 0)])).toBe(0);
  expect(coherencyGap([base(0, 0), base(1, 0), base(6, 0), base(7, 0), base(7, 4)])).toBe(3);
});
