import { expect, test } from 'vitest';
import {
  centreOf,
  checkPlacement,
  distance,
  formUp,
  gap,
  inContact,
  leastGap,
  ringAround,
} from '../../server/rules/geometry/index.ts';
import { around, base, box, unplaced, WHOLE } from './fixtures.ts';

test('a squad forms up on its anchor, half an inch apart and in the order given', () => {
  const squad = [...unplaced(8), base(0, 0, 0.79)];
  const placed = formUp(squad, { x: 20, y: 20 }, WHOLE, around()) ?? [];
  expect(placed.map(({ id }) => id)).toEqual(squad.map(({ id }) => id));
  expect(distance(centreOf(placed), { x: 20, y: 20 })).toBeLessThan(1);
  expect(leastGap(placed.slice(0, 8), placed.slice(8))).toBeCloseTo(0.5);
});

test.each([10, 18])('%i small bases fit a zone of 3" by 6"', (count) => {
  const zone = [{ x: 0, y: 21, width: 3, height: 6 }];
  const placed = formUp(unplaced(count), { x: 1.5, y: 24 }, zone, around()) ?? [];
  expect(placed).toHaveLength(count);
  expect(checkPlacement(placed, zone, around())).toBeUndefined();
});

test('too many bases for the zone have no layout', () => {
  expect(formUp(unplaced(24), { x: 1, y: 1 }, [{ x: 0, y: 0, width: 3, height: 6 }], around())).toBeUndefined();
  expect(formUp(unplaced(1), { x: 1, y: 1 }, [], around())).toBeUndefined();
});

test('the far corner is found when nowhere else is allowed', () => {
  const enemy = base(0, 0);
  const placed = formUp(unplaced(10), enemy, WHOLE, around(), (spot) => gap(spot, enemy) > 60) ?? [];
  expect(placed).toHaveLength(10);
  expect(leastGap(placed, [enemy])).toBeGreaterThan(60);
});

test('six equal bases make the first ring, and the rest go outside', () => {
  const first = base(20, 20, 0.79);
  const ring = ringAround(first, unplaced(29, 0.79), around()) ?? [];
  expect(ring).toHaveLength(29);
  expect(ring.filter((each) => inContact(each, first))).toHaveLength(6);
  expect(checkPlacement([first, ...ring], WHOLE, around())).toBeUndefined();
});

test('a part ring turns away from a wall, but a full one cannot', () => {
  const first = base(20, 20, 0.79);
  const walled = around({ walls: [box('wall', 20.8, 10, 1, 20)] });
  expect(ringAround(first, unplaced(3, 0.79), walled)).toHaveLength(3);
  expect(ringAround(first, unplaced(6, 0.79), walled)).toBeUndefined();
  expect(ringAround(first, [], around({ shunned: [base(22, 20)] }))).toBeUndefined();
});
