/**
 * The table's measures. Lengths are inches, and positions are whole hundredths of an inch.
 * The origin is the north-west corner: x grows eastwards and y southwards.
 * A bearing is whole degrees clockwise from east.
 */

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  r: number;
}

/** An upright rectangle, from its north-west corner. */
export interface Rect extends Point {
  width: number;
  height: number;
}

export interface TableSize {
  width: number;
  height: number;
}

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

export const TERRAIN_KINDS = [
  'wire',
  'woods',
  'wreck',
  'ruin',
  'wall',
  'barricade',
  'fortification',
  'crater',
  'rock',
  'hill',
] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

export interface TerrainPiece {
  kind: TerrainKind;
  /** A convex polygon, wound either way. */
  corners: Point[];
  difficult: boolean;
  impassable: boolean;
  blocksSight: boolean;
  /** The cover save that it gives, as the roll needed. */
  cover: number | null;
}
