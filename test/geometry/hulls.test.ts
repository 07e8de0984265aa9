import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf } from '../../client-sdk/protocol/footprint.ts';
import {
  arcOf,
  baseOf,
  bestTemplateAim,
  bestTorrent,
  canSee,
  coherencyGap,
  distance,
  gap,
  gapToEdge,
  gapToPiece,
  gapToPoint,
  inContact,
  isConvex,
  isLegalTorrent,
  LARGE_BLAST_RADIUS,
  leastGap,
  look,
  onTable,
  overlaps,
  overlapsPiece,
  pathEnters,
  pathTouches,
  reachesFrontArc,
  templateCircles,
  torrentFrom,
  underBlast,
  underTemplate,
  withinArea,
  wreckCorners,
} from '../../server/rules/geometry/index.ts';
import { base, box, facings, hulls, points, SEEDED, TABLE, tank } from './fixtures.ts';

const tanks = (min: number, max: number) =>
  fc.tuple(points(min, max), facings, hulls).map(([{ x, y }, facing, hull]) => tank(x, y, facing, hull));

const between = (a: { x: number; y: number }, b: typeof a, share: number) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const rimOf = (hull: ReturnType<typeof tank>) =>
  outlineOf(hull).flatMap((corner, i, all) =>
    Array.from({ length: 40 }, (_, step) => between(corner, all[(i + 1) % 4]!, step / 40)),
  );

test('gaps run from the outline of a hull', () => {
  const rhino = tank(10, 10);
  expect(gap(rhino, base(15, 10))).toBeCloseTo(2.25);
  expect(gap(base(10, 15), rhino)).toBeCloseTo(3);
  expect(gap(rhino, base(15.25, 15.5))).toBeCloseTo(4.5);
  expect(gap(rhino, tank(10, 15, 90))).toBeCloseTo(1.25);
  expect(leastGap([rhino], [base(10, 14), base(14.5, 10)])).toBeCloseTo(1.75);
  expect([inContact(rhino, base(10, 12.02)), inContact(rhino, base(10, 12.03))]).toEqual([true, false]);
  expect([overlaps(rhino, tank(10, 13)), overlaps(rhino, tank(10, 12.99))]).toEqual([false, true]);
  expect(overlaps(tank(10, 10, 0, { length: 9, width: 1 }), tank(10, 10, 90, { length: 9, width: 1 }))).toBe(true);
  expect(baseOf({ ...rhino, ...{ name: 'Rhino' } })).toEqual(rhino);
});

test('the gap between two hulls is that of their nearest points', () => {
  fc.assert(
    fc.property(tanks(10, 20), tanks(10, 20), (a, b) => {
      const sampled = Math.min(...rimOf(a).map((p) => gapToPoint(b, p)), ...rimOf(b).map((p) => gapToPoint(a, p)));
      if (sampled > 0.1) expect(gap(a, b)).toBeCloseTo(sampled, 6);
      if (sampled < 0) expect(overlaps(a, b)).toBe(true);
    }),
    SEEDED,
  );
});

test('edges, areas and terrain meet the outline', () => {
  expect([onTable(tank(10, 1.5), TABLE), onTable(tank(10, 1.5, 90), TABLE)]).toEqual([true, false]);
  expect(gapToEdge(tank(10, 10, 90), 'north', TABLE)).toBeCloseTo(7.75);
  const corner = [
    { x: 0, y: 0, width: 10, height: 4 },
    { x: 10, y: 0, width: 10, height: 20 },
  ];
  expect([withinArea(tank(10, 2.5), corner), withinArea(tank(10, 2.51), corner)]).toEqual([true, false]);
  const woods = box('woods', 0, 12, 20, 4);
  expect(gapToPiece(tank(10, 10), woods)).toBeCloseTo(0.5);
  expect([overlapsPiece(tank(10, 10), woods), overlapsPiece(tank(10, 10, 90), woods)]).toEqual([false, true]);
});

test('a hull enters the terrain and touches the markers that its outline sweeps', () => {
  const path = [{ x: 30, y: 10 }];
  expect(pathEnters(tank(10, 10, 90), path, box('woods', 18, 11.5, 2, 2))).toBe(false);
  expect(pathEnters(tank(10, 10), path, box('woods', 18, 11.49, 2, 2))).toBe(true);
  expect(pathEnters(tank(10, 10), path, box('woods', 28, 12, 4, 2), 90)).toBe(true);
  expect(pathTouches(tank(10, 10), path, base(20, 11))).toBeCloseTo(7.23);
  expect(pathTouches(base(10, 10), path, tank(20, 10, 90))).toBeCloseTo(7.98);
  expect(pathTouches(tank(10, 10), path, base(20, 12.1))).toBeUndefined();
});

test('a squadron is coherent at 4" between hulls', () => {
  expect(coherencyGap([tank(10, 10), tank(10, 17)], 4)).toBe(0);
  expect(coherencyGap([tank(10, 10), tank(10, 17.5)], 4)).toBeCloseTo(0.5);
});

test("a hull's diagonals divide its arcs", () => {
  const arcs = [
    [14.5, 13],
    [14.5, 13.1],
    [5.5, 13],
    [5.5, 12.9],
  ].map(([x, y]) => arcOf(0, tank(10, 10), { x: x!, y: y! }));
  expect(arcs).toEqual(['front', 'side', 'side', 'rear']);
  expect([reachesFrontArc(base(10, 10), 0, tank(14, 17.7)), reachesFrontArc(base(10, 10), 0, tank(14, 17.8))]).toEqual([
    true,
    false,
  ]);
});

test('blasts and templates cover a hull by its outline, and start from one', () => {
  const rhino = tank(10, 10);
  expect([underBlast({ x: 10, y: 13 }, rhino), underBlast({ x: 10, y: 12.99 }, rhino)]).toEqual([false, true]);
  expect(underBlast({ x: 10, y: 13.99 }, rhino, LARGE_BLAST_RADIUS)).toBe(true);
  const south = { x: 10, y: 30 };
  expect(templateCircles(rhino, south)[0]).toEqual({ x: 10, y: 11.7, r: 0.2 });
  expect([20.24, 20.25].map((y) => underTemplate(rhino, south, base(10, y)))).toEqual([true, false]);
  expect([20.24, 20.25].map((y) => underTemplate(base(10, 10), south, tank(10, y)))).toEqual([true, false]);
  expect(underTemplate(base(10, 10), south, tank(12, 14, 90, { length: 3.5, width: 3 }))).toBe(true);
  expect(underTemplate(base(10, 10), south, tank(12.6, 14, 90, { length: 3.5, width: 3 }))).toBe(false);
  const targets = [base(9.2, 18), base(10.8, 18)];
  const aim = bestTemplateAim(rhino, targets, [base(13, 18)])!;
  expect(targets.every((target) => underTemplate(rhino, aim, target))).toBe(true);
});

test('a Torrent starts within 12" and points away', () => {
  const rhino = tank(10, 10);
  const legal = (y: number, aimY: number) => isLegalTorrent(rhino, torrentFrom({ x: 10, y }, { x: 10, y: aimY }));
  expect([legal(23.5, 30), legal(23.51, 30), legal(23.5, 20)]).toEqual([true, false, false]);
  for (const targets of [[base(10, 32)], [base(8, 22), base(10, 22.3), base(12, 22.6)]]) {
    const { from, aim } = bestTorrent(rhino, targets, [base(10, 15)])!;
    expect(targets.every((target) => underTemplate(from, aim, target))).toBe(true);
  }
  expect(bestTorrent(rhino, [base(10, 32.3)], [])).toBeUndefined();
});

test('a hull hides what is no larger, and sees from its corners', () => {
  const firer = base(10, 10);
  expect(canSee(firer, base(10, 30), [tank(10, 20)], [])).toBe(false);
  expect(canSee(firer, tank(10, 30), [tank(10, 20)], [])).toBe(false);
  expect(look(firer, tank(10, 30, 0, { length: 6.5, width: 4 }), [tank(10, 20)], [])).toMatchObject({
    visible: true,
    concealed: 1,
  });
  const rock = [box('rock', 9, 12, 2, 1)];
  expect([canSee(firer, base(10, 30), [], rock), canSee(tank(10, 10), base(10, 30), [], rock)]).toEqual([false, true]);
  expect(canSee(tank(10, 10.5), base(10, 30), [], [box('rock', 0, 12, 20, 1)])).toBe(false);
});

test('a vehicle has cover only if a quarter of it is concealed', () => {
  const [firer, target] = [base(10, 10), tank(10, 30)];
  const woods = box('woods', 5, 29, 10, 5);
  expect(look(firer, target, [], [woods]).cover).not.toBeNull();
  expect(look(firer, target, [], [woods], { hiddenOnly: true }).cover).toBeNull();
  const half = look(firer, target, [], [box('rock', 10, 20, 5, 1)], { hiddenOnly: true });
  expect(half.concealed).toBeCloseTo(0.5);
  expect(half.cover).not.toBeNull();
});

test('a hull is seen behind another if a ray reaches it, and only then', () => {
  fc.assert(
    fc.property(points(8, 24), tanks(8, 24), points(12, 20), facings, ({ x, y }, target, at, facing) => {
      const [firer, screen] = [base(x, y), tank(at.x, at.y, facing, { length: 6.5, width: 4 })];
      fc.pre(!overlaps(firer, target) && !overlaps(firer, screen) && !overlaps(target, screen));
      const eye = { ...firer, r: 0 };
      const isOpen = (spot: { x: number; y: number }) => pathTouches(eye, [spot], screen) === undefined;
      const isDeepIn = (spot: { x: number; y: number }) =>
        Array.from({ length: 400 }).some((_, i) => gapToPoint(screen, between(eye, spot, i / 400)) < 0);
      if (rimOf(target).some(isOpen)) expect(canSee(firer, target, [screen], [])).toBe(true);
      else if (outlineOf(target).every(isDeepIn)) expect(canSee(firer, target, [screen], [])).toBe(false);
    }),
    SEEDED,
  );
});

test('a wreck is a convex piece just inside the footprint', () => {
  fc.assert(
    fc.property(tanks(10, 20), (hull) => {
      for (const footprint of [hull, base(hull.x, hull.y, 1.18)]) {
        const corners = wreckCorners(footprint);
        expect(isConvex(corners)).toBe(true);
        expect(
          corners.every(
            (corner) => gapToPoint(footprint, corner) <= 0 && distance(footprint, corner) > footprint.r - 0.05,
          ),
        ).toBe(true);
      }
    }),
    SEEDED,
  );
});
