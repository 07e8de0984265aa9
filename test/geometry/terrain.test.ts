import { describe, expect, test } from 'vitest';
import { layTerrain, TERRAIN_PRESETS } from '../../server/rules/catalogue/terrain.ts';
import { gapToPiece, isConvex, onTable, snapPoint } from '../../server/rules/geometry/index.ts';
import { TABLE } from './fixtures.ts';

const SIZES = [
  [24, 24],
  [24, 96],
  [144, 24],
  [36, 36],
  [48, 48],
  [72, 48],
  [144, 96],
] as const;

test('an open table is bare', () => {
  expect(layTerrain('open', TABLE)).toEqual([]);
});

describe.each(TERRAIN_PRESETS.filter(({ id }) => id !== 'open'))('$name', ({ id }) => {
  test('has 8 to 14 pieces on a standard table, which each variant rearranges', () => {
    const kinds = layTerrain(id, TABLE).map(({ kind }) => kind);
    expect(kinds.length).toBeGreaterThanOrEqual(8);
    expect(kinds.length).toBeLessThanOrEqual(14);
    for (let variant = 1; variant < 10; variant++)
      expect(layTerrain(id, TABLE, variant).map(({ kind }) => kind)).toEqual(kinds);
    expect(layTerrain(id, TABLE, 1)).not.toEqual(layTerrain(id, TABLE));
    expect(layTerrain(id, TABLE, 1)).toEqual(layTerrain(id, TABLE, 1));
  });

  test.each(SIZES)('is fair and leaves room for missions on %i" by %i"', (width, height) => {
    for (const variant of [0, 1, 2]) {
      const pieces = layTerrain(id, { width, height }, variant);
      expect(pieces.length).toBeGreaterThanOrEqual(4);
      expect(pieces.length).toBeLessThanOrEqual(56);
      const outlines = new Set(pieces.map(({ kind, corners }) => JSON.stringify([kind, corners])));
      for (const piece of pieces) {
        const { kind, corners, impassable } = piece;
        expect(
          outlines.has(JSON.stringify([kind, corners.map(({ x, y }) => snapPoint({ x: width - x, y: height - y }))])),
        ).toBe(true);
        expect(isConvex(corners) && corners.every((corner) => onTable({ ...corner, r: 0 }, { width, height }))).toBe(
          true,
        );
        expect(gapToPiece({ x: width / 2, y: height / 2, r: 0 }, piece)).toBeGreaterThan(impassable ? 7 : 2);
        const inGate = corners.some(({ x, y }) => Math.abs(y - height / 2) <= 4 && Math.min(x, width - x) <= 12);
        expect(impassable && inGate).toBe(false);
      }
    }
  });
});

test('an unknown preset is named in the error', () => {
  expect(() => layTerrain('swamp', TABLE)).toThrow(/"swamp".*ruins/);
});
