import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  canSee,
  corridor,
  gapToPiece,
  leastGap,
  look,
  pathEnters,
  pathTouches,
} from '../../server/rules/geometry/index.ts';
import { base, box, crowdedTables, SEEDED } from './fixtures.ts';

const firer = base(10, 10);
const target = base(30, 10);

test('a slit of a hundredth of an inch is enough, but a joint is not', () => {
  const upper = box('wall', 20, 5, 0.1, 5.1);
  expect(canSee(firer, target, [], [upper, box('wall', 20, 10.11, 0.1, 5)])).toBe(true);
  expect(canSee(firer, target, [], [upper, box('wall', 20, 10.1, 0.1, 5)])).toBe(false);
});

test('what lies behind either model conceals nothing', () => {
  const walls = [box('wall', 30.5, 0, 1, 20), box('wall', 8.5, 0, 1, 20)];
  expect(look(firer, target, [base(31, 10), base(9, 10)], walls)).toEqual({ visible: true, concealed: 0, cover: null });
});

test('a base hides one no larger, and only obscures a larger', () => {
  expect(canSee(firer, target, [base(20, 10)], [])).toBe(false);
  expect(look(firer, base(30, 10, 0.79), [base(20, 10)], [])).toEqual({
    visible: true,
    concealed: 1,
    cover: { save: 5, source: 'models' },
  });
});

test('cover begins when a quarter of the width is concealed', () => {
  // Half way there the fan is 0.5" wide, so its last quarter starts 0.125" off the axis.
  const behind = (y: number) => look(firer, target, [], [box('barricade', 19.9, y, 0.1, 3)]);
  expect(behind(10).concealed).toBeCloseTo(0.5);
  expect(behind(10.12).cover).toEqual({ save: 4, source: 'barricade' });
  expect(behind(10.13).cover).toBeNull();
});

test('one sees into and out of a ruin, but not through it', () => {
  const ruins = [box('ruin', 15, 5, 8, 10)];
  expect(canSee(firer, target, [], ruins)).toBe(false);
  expect(look(firer, base(20, 10), [], ruins)).toMatchObject({ visible: true, cover: { save: 4, source: 'ruin' } });
  expect(look(base(20, 10), target, [], ruins)).toMatchObject({ visible: true, cover: null });
  expect(look(base(16, 10), base(20, 10), [], ruins).cover?.save).toBe(4);
});

test('a firer shoots over a barricade that it touches, but not through a wall', () => {
  expect(look(firer, target, [], [box('barricade', 10.5, 5, 1, 10)]).cover).toBeNull();
  expect(look(firer, target, [], [box('barricade', 10.6, 5, 1, 10)]).cover?.save).toBe(4);
  expect(canSee(firer, target, [], [box('wall', 10.5, 5, 1, 10)])).toBe(false);
});

test('a hill is plain ground', () => {
  expect(look(firer, target, [], [box('hill', 15, 5, 5, 10)])).toEqual({ visible: true, concealed: 0, cover: null });
});

test('the concealed share agrees with casting rays, and culling changes nothing', () => {
  const RAYS = 50;
  fc.assert(
    fc.property(crowdedTables, ({ movers, enemy, surroundings: { walls, solid } }) => {
      const [eye, mark] = [movers[0], enemy[0]];
      fc.pre(eye !== undefined && mark !== undefined && walls.every((wall) => gapToPiece(eye, wall) > 0.03));
      const screens = solid.filter((each) => !enemy.includes(each));
      const range = leastGap([eye], [mark]) + eye.r + mark.r;
      let blocked = 0;
      for (let ray = 0; ray < RAYS; ray++) {
        const aside = mark.r * ((2 * ray + 1) / RAYS - 1);
        const angle = Math.atan2(mark.y - eye.y, mark.x - eye.x) + Math.asin(aside / range);
        const length = Math.sqrt(range ** 2 - aside ** 2) - Math.sqrt(mark.r ** 2 - aside ** 2);
        const line = [{ x: eye.x + Math.cos(angle) * length, y: eye.y + Math.sin(angle) * length }];
        const point = { ...eye, r: 1e-4 };
        const hitsBase = screens.some((each) => pathTouches(point, line, { ...each, r: each.r - 0.02 }) !== undefined);
        if (hitsBase || walls.some((wall) => pathEnters(point, line, wall))) blocked++;
      }
      const sighting = look(eye, mark, screens, walls);
      expect(Math.abs(sighting.concealed - blocked / RAYS)).toBeLessThan(2 / RAYS);
      expect(canSee(eye, mark, screens, walls)).toBe(sighting.visible);
      expect(look(eye, mark, screens.filter(corridor(movers, enemy)), walls)).toEqual(sighting);
    }),
    SEEDED,
  );
});
