import { angleTo, distanceToSegment, norm } from '../../../client-sdk/protocol/measure.ts';
import type { Polygon } from '../../../client-sdk/protocol/polygon.ts';
import type { Circle, Footprint, Point } from '../../../client-sdk/protocol/table.ts';
import { spend } from '../work.ts';
import { hullPolygon } from './footprint.ts';
import { entryDistance } from './measure.ts';
import { entryShare } from './polygon.ts';

/** A range of sight lines, each named by the sine of its angle from the middle of the fan. */
export interface Span {
  from: number;
  to: number;
}

/** The fan of sight lines from one point to every part of the target. */
export class Fan {
  /** The sine of half the fan's angle. */
  readonly half: number;
  private readonly eye: Point;
  private readonly target: Circle;
  private readonly outline: Polygon | undefined;
  /** No part of the target is further than this to either side of the middle line, or beyond `range` by more. */
  private readonly girth: number;
  private readonly range: number;
  private readonly ux: number;
  private readonly uy: number;

  constructor({ x, y }: Point, target: Footprint) {
    this.eye = { x, y };
    this.target = { x: target.x, y: target.y, r: target.r };
    this.range = norm(this.target.x - x, this.target.y - y);
    this.half = Math.min(1, this.target.r / this.range);
    this.ux = (this.target.x - x) / this.range;
    this.uy = (this.target.y - y) / this.range;
    this.girth = this.target.r;
    this.outline = target.hull && hullPolygon(target, target.hull);
    if (!this.outline) return;
    // A hull's centre is not midway between its outermost corners, so the fan turns until its middle is.
    const angles = this.outline.sides.map(({ from }) =>
      Math.atan2(this.aside(from.x, from.y), this.ahead(from.x, from.y)),
    );
    const [low, high] = [Math.min(...angles), Math.max(...angles)];
    const middle = angleTo(this.eye, target) + (low + high) / 2;
    this.half = Math.sin(Math.min(Math.PI, high - low) / 2);
    this.ux = Math.cos(middle);
    this.uy = Math.sin(middle);
    this.girth += Math.abs(this.aside(target.x, target.y));
  }

  /** A cheap test that lets through every circle that could cast a shadow or hold the target. */
  mayMeet(x: number, y: number, r: number): boolean {
    const ahead = this.ahead(x, y);
    const reach = r + this.girth;
    return !(Math.abs(this.aside(x, y)) >= reach || ahead <= -r || ahead >= this.range + reach);
  }

  behindBase(base: Footprint): Span | undefined {
    spend(20);
    if (base.hull) return this.behindPolygon(hullPolygon(base, base.hull));
    const ahead = this.ahead(base.x, base.y);
    const aside = this.aside(base.x, base.y);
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
    spend(10 + 3 * polygon.sides.length);
    let from = Infinity;
    let to = -Infinity;
    const include = (sine: number): void => {
      from = Math.min(from, sine);
      to = Math.max(to, sine);
    };
    for (const side of polygon.sides) {
      const ahead = this.ahead(side.from.x, side.from.y);
      const aside = this.aside(side.from.x, side.from.y);
      const next = this.ahead(side.to.x, side.to.y);
      if (ahead > 0) include(aside / norm(ahead, aside));
      // A side that passes the firer's shoulder shades everything out to that flank.
      if (ahead > 0 !== next > 0)
        include(Math.sign(aside + ((this.aside(side.to.x, side.to.y) - aside) * ahead) / (ahead - next)));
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
    const far = this.range + this.girth;
    const length = this.outline
      ? far * (entryShare(this.eye, at(far), this.outline, 0) ?? 1)
      : entryDistance(this.eye, at(1), this.target, this.target.r);
    return meets(at(length)) ? { from, to } : undefined;
  }

  private ahead(x: number, y: number): number {
    return (x - this.eye.x) * this.ux + (y - this.eye.y) * this.uy;
  }

  private aside(x: number, y: number): number {
    return (y - this.eye.y) * this.ux - (x - this.eye.x) * this.uy;
  }
}
