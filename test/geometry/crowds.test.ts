import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EDGES } from '../../client-sdk/protocol/table.ts';
import {
  advance,
  advanceToEdge,
  advanceToTouch,
  type Base,
  bearing,
  CONTACT,
  chargeDistance,
  checkMoves,
  checkPlacement,
  closeIn,
  gapToEdge,
  gapToPiece,
  leastGap,
  type Moves,
  retreat,
  ringAround,
  type Surroundings,
  snapPoint,
  within,
} from '../../server/rules/geometry/index.ts';
import { after, around, base, crowdedTables, SEEDED, TABLE, WHOLE } from './fixtures.ts';

/** The checker's verdict, and a second opinion from stepping along every path. */
function expectLegal(movers: Base[], moves: Moves, range: number, surroundings: Surroundings, coherent: boolean) {
  expect(checkMoves(movers, moves, range, surroundings, coherent)).toBeUndefined();
  const paths = [...moves.values()];
  expect(paths).toEqual(paths.map((path) => path.slice(0, 16).map(snapPoint)));
  let tightest = 0;
  for (const mover of movers) {
    moves.get(mover.id)?.forEach((to, index, path) => {
      const from = path[index - 1] ?? mover;
      for (let share = 0; share <= 1; share += 1 / 8) {
        const step = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, r: mover.r };
        tightest = Math.min(
          tightest,
          leastGap([step], surroundings.solid),
          ...surroundings.walls.map((wall) => gapToPiece(step, wall)),
        );
      }
    });
  }
  expect(tightest).toBeGreaterThan(-1e-5);
}

test('on a crowded table, every advance is legal', () => {
  let moved = 0;
  fc.assert(
    fc.property(crowdedTables, ({ movers, range, goal, surroundings }) => {
      const moves = advance(movers, goal, range, surroundings);
      if (moves.size > 0) moved++;
      expectLegal(movers, moves, range, surroundings, true);
      const marker = { x: (movers[0]?.x ?? 0) + 4, y: (movers[0]?.y ?? 0) - 3, r: 0.49 };
      expectLegal(movers, advanceToTouch(movers, marker, range, surroundings), range, surroundings, true);
    }),
    SEEDED,
  );
  expect(moved).toBeGreaterThan(SEEDED.numRuns * 0.95);
});

test('on a crowded table, every move to an edge and every retreat is legal', () => {
  fc.assert(
    fc.property(crowdedTables, fc.constantFrom(...EDGES), ({ movers, range, goal, surroundings }, edge) => {
      const moves = advanceToEdge(movers, edge, range, surroundings);
      const leaves = after(movers, moves).every((each) => within(gapToEdge(each, edge, TABLE), CONTACT));
      expectLegal(movers, moves, range, surroundings, !leaves);
      expectLegal(
        movers,
        retreat(movers, bearing({ x: 24, y: 24 }, goal), range, surroundings),
        range,
        surroundings,
        false,
      );
    }),
    SEEDED,
  );
});

test('a charge of exactly the measured distance, or any more, makes contact', () => {
  let reached = 0;
  fc.assert(
    fc.property(crowdedTables, ({ movers, enemy, range, surroundings }) => {
      const charging = { ...surroundings, shunned: surroundings.shunned.filter((each) => !enemy.includes(each)) };
      expectLegal(movers, closeIn(movers, enemy, range, charging), range, charging, false);
      const needed = chargeDistance(movers, enemy, charging, 18);
      if (needed === undefined) return;
      reached++;
      expect(needed).toBeGreaterThanOrEqual(leastGap(movers, enemy) - CONTACT);
      for (const rolled of [needed, Math.ceil(needed)]) {
        const moves = closeIn(movers, enemy, rolled, charging);
        expectLegal(movers, moves, rolled, charging, false);
        expect(within(leastGap(after(movers, moves), enemy), CONTACT)).toBe(true);
      }
    }),
    SEEDED,
  );
  expect(reached).toBeGreaterThan(SEEDED.numRuns / 3);
});

test('on a crowded table, formed-up units and Deep Strike rings are legal', () => {
  fc.assert(
    fc.property(crowdedTables, ({ movers, enemy, goal, surroundings }) => {
      const others = surroundings.solid.filter((each) => !enemy.includes(each));
      expect(
        checkPlacement(enemy, WHOLE, around({ walls: surroundings.walls, solid: [...movers, ...others] })),
      ).toBeUndefined();
      const first = base(goal.x, goal.y, 0.79);
      const ring = ringAround(first, movers, surroundings);
      if (ring) expect(checkPlacement([first, ...ring], WHOLE, surroundings)).toBeUndefined();
    }),
    SEEDED,
  );
});
