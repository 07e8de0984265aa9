import type { Circle, Point, TerrainKind, TerrainPiece } from '../../../client-sdk/protocol/table.ts';
import {
  CONTACT,
  distance,
  distanceToSegment,
  EPSILON,
  enclose,
  entryDistance,
  leastBy,
  norm,
  within,
} from './measure.ts';
import { entryShare, gapToPiece, overlapsPiece, type Polygon, polygonOf } from './polygon.ts';

export interface Cover {
  save: number;
  source: TerrainKind | 'models';
}

export interface Sighting {
  visible: boolean;
  /** The share of the target's width that is hidden or obscured, from 0 to 1. */
  concealed: number;
  /** The best save from a piece that the target stands in or, if a quarter is concealed, from what conceals it. */
  cover: Cover | null;
}

/** For models, and for pieces with no save of their own. */
const DEFAULT_SAVE = 5;
const CONCEALED_FOR_COVER = 1 / 4;

/** A range of sight lines, each named by the sine of its angle from the line to the target's centre. */
interface Span {
  from: number;
  to: number;
}

interface Shadow extends Span, Cover {
  hides: boolean;
}

/** The fan of sight lines from the centre of the firer's base to every part of the target's. */
class Fan {
  /** The sine of half the fan's angle. */
  readonly half: number;
  private readonly eye: Point;
  private readonly target: Circle;
  private readonly range: number;
  private readonly ux: number;
  private readonly uy: number;

  constructor(eye: Point, target: Circle) {
    this.eye = eye;
    this.target = target;
    this.range = distance(eye, target);
    this.half = Math.min(1, target.r / this.range);
    this.ux = (target.x - eye.x) / this.range;
    this.uy = (target.y - eye.y) / this.range;
  }

  /** A cheap test that lets through everything that could cast a shadow. */
  mayMeet(c: Circle): boolean {
    const ahead = this.ahead(c);
    return Math.abs(this.aside(c)) < c.r + this.target.r && ahead > -c.r && ahead < this.range + c.r;
  }

  behindBase(base: Circle): Span | undefined {
    const ahead = this.ahead(base);
    const aside = this.aside(base);
    const angle = Math.atan2(aside, ahead);
    const spread = Math.asin(Math.min(1, base.r / norm(ahead, aside)));
    const sine = (edge: number): number => Math.sin(Math.max(-Math.PI / 2, Math.min(Math.PI / 2, edge)));
    return this.shadow(
      sine(angle - spread),
      sine(angle + spread),
      (end) => distanceToSegment(base, this.eye, end) < base.r,
    );
  }

  behindPolygon(polygon: Polygon): Span | undefined {
    let from = Infinity;
    let to = -Infinity;
    const include = (sine: number): void => {
      from = Math.min(from, sine);
      to = Math.max(to, sine);
    };
    for (const side of polygon.sides) {
      const ahead = this.ahead(side.from);
      const aside = this.aside(side.from);
      const next = this.ahead(side.to);
      if (ahead > 0) include(aside / norm(ahead, aside));
      // A side that passes the firer's shoulder shades everything out to that flank.
      if (ahead > 0 !== next > 0) include(Math.sign(aside + ((this.aside(side.to) - aside) * ahead) / (ahead - next)));
    }
    return this.shadow(from, to, (end) => entryShare(this.eye, end, polygon, 0) !== undefined);
  }

  /**
   * Of two convex shapes that do not overlap, the same one is in front on every line that
   * meets both. So one line, ended where it reaches the target, decides for the whole span.
   */
  private shadow(low: number, high: number, meets: (end: Point) => boolean): Span | undefined {
    const from = Math.max(low, -this.half);
    const to = Math.min(high, this.half);
    if (!(from < to)) return undefined;
    const sine = (from + to) / 2;
    const cosine = Math.sqrt(1 - sine * sine);
    const at = (length: number): Point => ({
      x: this.eye.x + (this.ux * cosine - this.uy * sine) * length,
      y: this.eye.y + (this.uy * cosine + this.ux * sine) * length,
    });
    return meets(at(entryDistance(this.eye, at(1), this.target, this.target.r))) ? { from, to } : undefined;
  }

  private ahead(p: Point): number {
    return (p.x - this.eye.x) * this.ux + (p.y - this.eye.y) * this.uy;
  }

  private aside(p: Point): number {
    return (p.y - this.eye.y) * this.ux - (p.x - this.eye.x) * this.uy;
  }
}

function shadowsOn(
  fan: Fan,
  firer: Circle,
  target: Circle,
  screens: readonly Circle[],
  terrain: readonly TerrainPiece[],
  hidingOnly: boolean,
): Shadow[] {
  const shadows: Shadow[] = [];
  for (const screen of screens) {
    const hides = within(target.r, screen.r);
    const span = (hides || !hidingOnly) && fan.mayMeet(screen) && fan.behindBase(screen);
    if (span) shadows.push({ from: span.from, to: span.to, hides, save: DEFAULT_SAVE, source: 'models' });
  }
  for (const piece of terrain) {
    if (!piece.blocksSight && (hidingOnly || piece.cover === null)) continue;
    const polygon = polygonOf(piece);
    const span = fan.mayMeet(polygon) && fan.behindPolygon(polygon);
    if (!span || overlapsPiece(target, piece) || seesPast(firer, piece)) continue;
    const save = piece.cover ?? DEFAULT_SAVE;
    shadows.push({ from: span.from, to: span.to, hides: piece.blocksSight, save, source: piece.kind });
  }
  return shadows.sort((a, b) => a.from - b.from);
}

/** A firer sees out of a piece that it stands in, and over one that it touches unless that is a solid wall. */
function seesPast(firer: Circle, piece: TerrainPiece): boolean {
  return piece.impassable && piece.blocksSight
    ? overlapsPiece(firer, piece)
    : within(gapToPiece(firer, piece), CONTACT);
}

/** The share of the target's width under spans that are sorted by their starts. */
function shareUnder(fan: Fan, spans: readonly Span[]): number {
  let covered = 0;
  let reached = -fan.half;
  for (const { from, to } of spans) {
    if (to <= reached) continue;
    covered += to - Math.max(from, reached);
    reached = to;
  }
  return Math.min(1, covered / (2 * fan.half));
}

/** Whether any part of the target's base can be seen. `screens` are the bases of third units. */
export function canSee(
  firer: Circle,
  target: Circle,
  screens: readonly Circle[],
  terrain: readonly TerrainPiece[],
): boolean {
  const fan = new Fan(firer, target);
  return shareUnder(fan, shadowsOn(fan, firer, target, screens, terrain, true)) < 1 - EPSILON;
}

export function look(
  firer: Circle,
  target: Circle,
  screens: readonly Circle[],
  terrain: readonly TerrainPiece[],
): Sighting {
  const fan = new Fan(firer, target);
  const shadows = shadowsOn(fan, firer, target, screens, terrain, false);
  const concealed = shareUnder(fan, shadows);
  const covers: Cover[] = [];
  for (const piece of terrain) {
    if (piece.cover !== null && overlapsPiece(target, piece)) covers.push({ save: piece.cover, source: piece.kind });
  }
  if (within(CONCEALED_FOR_COVER, concealed)) covers.push(...shadows);
  const best = leastBy(covers, ({ save }) => save);
  return {
    visible:
      shareUnder(
        fan,
        shadows.filter(({ hides }) => hides),
      ) <
      1 - EPSILON,
    concealed,
    cover: best ? { save: best.save, source: best.source } : null,
  };
}

/** A cheap cull to the screens that could come between any firer and any target. */
export function between<T extends Circle>(
  firers: readonly Circle[],
  targets: readonly Circle[],
  screens: readonly T[],
): T[] {
  const from = enclose(firers);
  const to = enclose(targets);
  const width = Math.max(from.r, to.r);
  return screens.filter((screen) => within(distanceToSegment(screen, from, to), width + screen.r));
}
