import type { Circle, Edge, Point, TableSize } from '../../client-sdk/index.ts';

export const ORIGIN: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const gap = (a: Circle, b: Circle): number => Math.max(0, distance(a, b) - a.r - b.r);
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** To the whole hundredths of an inch that the referee measures in. */
export const snap = ({ x, y }: Point): Point => ({ x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 });

export function gapToEdge({ x, y, r }: Circle, edge: Edge, { width, height }: TableSize): number {
  return { north: y, east: width - x, south: height - y, west: x }[edge] - r;
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function bearing(from: Point, to: Point): number {
  return (Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI) + 360) % 360;
}

export function along(from: Point, degrees: number, length: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + Math.cos(radians) * length, y: from.y + Math.sin(radians) * length };
}

export function centreOf(points: readonly Point[]): Point {
  const { x, y } = points.reduce(plus, ORIGIN);
  return points.length ? { x: x / points.length, y: y / points.length } : ORIGIN;
}

export function lengthOf(path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + distance(path[index - 1] ?? point, point), 0);
}

/** The circle whose edge is nearest the point, if it is within `slack` of it. */
export function nearest<T extends Circle>(circles: readonly T[], point: Point, slack = Infinity): T | undefined {
  let best: T | undefined;
  let least = slack;
  for (const circle of circles) {
    const away = distance(circle, point) - circle.r;
    if (away <= least) [best, least] = [circle, away];
  }
  return best;
}

export function edgesOf(corners: readonly Point[]): [Point, Point][] {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]);
}

/** Its sign says which side of the line from a to b the point is on. */
const turnOf = (a: Point, b: Point, { x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

/** For a convex polygon, wound either way. */
export function encloses(corners: readonly Point[], point: Point): boolean {
  const turns = edgesOf(corners).map(([a, b]) => turnOf(a, b, point));
  return turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0);
}

export const svgPoints = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ');

/** The convex hull, by Andrew's monotone chain. */
export function hullOf(points: readonly Point[]): Point[] {
  const half = (sorted: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of sorted) {
      for (;;) {
        const [a, b] = [chain.at(-2), chain.at(-1)];
        if (!a || !b || turnOf(a, b, point) > 0) break;
        chain.pop();
      }
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const eastwards = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [...half(eastwards), ...half(eastwards.toReversed())];
}
