import { describe, expect, test } from 'vitest';
import {
  advance,
  advanceToEdge,
  advanceToTouch,
  type Base,
  centreOf,
  chargeDistance,
  checkMoves,
  closeIn,
  coherencyGap,
  distance,
  endOf,
  gapToEdge,
  inContact,
  leastGap,
  retreat,
  type Surroundings,
} from '../../server/rules/geometry/index.ts';
import { after, around, base, block, box, TABLE } from './fixtures.ts';

function marchFor(turns: number, start: Base[], goal: { x: number; y: number }, surroundings: Surroundings) {
  let unit = start;
  for (let turn = 0; turn < turns; turn++) {
    const moves = advance(unit, goal, 6, surroundings);
    expect(checkMoves(unit, moves, 6, surroundings, true)).toBeUndefined();
    unit = after(unit, moves);
  }
  return unit;
}
const engaged = (unit: Base[], enemy: Base[]) => unit.filter((each) => enemy.some((other) => inContact(each, other)));

describe('advancing', () => {
  test('keeps formation on open ground', () => {
    const unit = block(10, 10, 3, 3);
    expect(marchFor(1, unit, { x: 40, y: 11.5 }, around())).toEqual(unit.map((each) => ({ ...each, x: each.x + 6 })));
  });

  test('takes a lone model round a rock to the exact spot', () => {
    expect(
      marchFor(1, [base(10, 10)], { x: 14.07, y: 10.01 }, around({ walls: [box('rock', 11, 9, 2, 2)] })),
    ).toMatchObject([{ x: 14.07, y: 10.01 }]);
  });

  test.each([
    [1, 1, 2],
    [2, 5, 3],
    [5, 2, 3],
    [1, 8, 3],
    [5, 6, 4],
  ])('gets %i files of %i past a 10" wall in %i turns', (files, ranks, turns) => {
    const unit = block(19 - (files - 1) * 1.5, 24 - (ranks - 1) * 0.75, files, ranks);
    const ends = marchFor(turns, unit, { x: 32, y: 24 }, around({ walls: [box('wall', 20, 19, 1, 10)] }));
    expect(Math.min(...ends.map(({ x }) => x))).toBeGreaterThan(21);
  });

  test('finds the way out of a dead end', () => {
    const walls = [box('wall', 20, 19, 1, 10), box('wall', 14, 19, 6, 1), box('wall', 14, 28, 6, 1)];
    const goal = { x: 26, y: 24 };
    expect(distance(centreOf(marchFor(6, block(17, 22, 2, 3), goal, around({ walls }))), goal)).toBeLessThan(1);
  });

  test('files through a doorway', () => {
    const walls = [box('wall', 20, 0, 1, 30), box('wall', 20, 31.2, 1, 16.8)];
    expect(marchFor(4, block(15, 22, 3, 3), { x: 28, y: 24 }, around({ walls })).every(({ x }) => x > 21)).toBe(true);
  });

  test('stops 1" short of an enemy', () => {
    const enemy = block(17, 10, 2, 3);
    const ends = marchFor(1, block(10, 10, 2, 3), centreOf(enemy), around({ solid: enemy, shunned: enemy }));
    expect(leastGap(ends, enemy)).toBeCloseTo(1, 1);
    expect(Math.max(...ends.map(({ x }) => x))).toBeLessThan(17);
  });

  test('restores coherency on the way', () => {
    const ends = marchFor(1, [base(10, 10), base(10, 15), base(10, 20)], { x: 40, y: 15 }, around());
    expect(coherencyGap(ends)).toBe(0);
    expect(centreOf(ends).x).toBeGreaterThan(14);
  });

  test('touches a marker that only the nearest model can reach', () => {
    const unit = block(10, 10, 2, 5);
    const marker = base(18.45, 10);
    expect(engaged(after(unit, advanceToTouch(unit, marker, 6, around())), [marker])).toHaveLength(1);
  });

  test('lines a deep unit up along the edge', () => {
    const unit = block(42, 20, 3, 3);
    expect(after(unit, advanceToEdge(unit, 'east', 6, around())).map((each) => gapToEdge(each, 'east', TABLE))).toEqual(
      Array(9).fill(0),
    );
  });
});

describe('charging', () => {
  test('is measured along the path, not through the wall', () => {
    const enemy = [base(18, 10)];
    const open = around({ solid: enemy });
    expect(chargeDistance([base(10, 10)], enemy, open, 12)).toBeCloseTo(7, 1);
    expect(chargeDistance([base(10, 10)], enemy, open, 6)).toBeUndefined();
    // Two tangents of 4.97", two arcs of 0.36" and the wall's 0.2" end, less the two radii.
    const walled = around({ solid: [base(18.2, 10)], walls: [box('wall', 14, 7, 0.2, 6)] });
    expect(chargeDistance([base(10, 10)], walled.solid, walled, 12)).toBeCloseTo(9.89, 1);
  });

  test('fails against a target that is walled in', () => {
    const enemy = [base(0.5, 0.5)];
    const walls = [box('wall', 0, 2, 3, 1), box('wall', 2, 0, 1, 2)];
    expect(chargeDistance([base(5, 5)], enemy, around({ solid: enemy, walls }), 12)).toBeUndefined();
  });

  test('surrounds a lone target, with the rest close behind', () => {
    const unit = block(10, 10, 2, 5);
    const enemy = [base(15, 13)];
    const ends = after(unit, closeIn(unit, enemy, 9, around({ solid: enemy })));
    const front = engaged(ends, enemy);
    expect(front.length).toBeGreaterThanOrEqual(5);
    expect(Math.max(...ends.map((each) => leastGap([each], front)))).toBeLessThanOrEqual(2);
  });

  test('spreads over the targets', () => {
    const unit = block(8, 13, 5, 1);
    const enemy = block(17, 10, 1, 5);
    expect(engaged(enemy, after(unit, closeIn(unit, enemy, 10, around({ solid: enemy }))))).toHaveLength(5);
  });

  test('leaves models that are in contact where they are', () => {
    const [front, back, enemy] = [base(10, 10), base(8.5, 10), base(11, 10)];
    const moves = closeIn([front, back], [enemy], 3, around({ solid: [enemy] }));
    expect([...moves.keys()]).toEqual([back.id]);
    expect(engaged(after([front, back], moves), [enemy])).toHaveLength(2);
  });
});

describe('falling back', () => {
  test('keeps formation, and stops at the edge', () => {
    const unit = block(10, 10, 3, 1);
    expect(after(unit, retreat(unit, 270, 7, around()))).toEqual(unit.map((each) => ({ ...each, y: 3 })));
    expect(after(unit, retreat(unit, 270, 12, around()))).toEqual(unit.map((each) => ({ ...each, y: 0.5 })));
  });

  test('goes round a rock', () => {
    const unit = [base(10, 20)];
    expect(after(unit, retreat(unit, 270, 8, around({ walls: [box('rock', 9, 17, 2, 2)] })))[0]?.y).toBeLessThan(13.5);
  });

  test('moves nobody when surrounded', () => {
    const enemy = [base(9, 10), base(11, 10), base(10, 9), base(10, 11)];
    expect(retreat([base(10, 10)], 30, 7, around({ solid: enemy })).size).toBe(0);
  });
});

test('a base wedged between two enemies slips away along the tangent', () => {
  const bike = { id: 0, x: 12.35, y: 30.31, r: 0.89 };
  const ground = around({
    solid: [{ id: 1, x: 10.86, y: 28.86, r: 1.18 }],
    shunned: [{ id: 2, x: 14.68, y: 30.4, r: 0.49 }],
  });
  const moves = retreat([bike], 44, 3, ground);
  expect(checkMoves([bike], moves, 3, ground, false)).toBeUndefined();
  expect(endOf(bike, moves).y - bike.y).toBeGreaterThan(2);
});
