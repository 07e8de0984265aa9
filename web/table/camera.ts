import { computed, signal } from '@preact/signals';
import type { Point, TableSize } from '../../client-sdk/index.ts';
import { clamp } from '../game/measure.ts';

/** Inches of frame shown around the table. */
const MARGIN = 1.3;
const MOST_PIXELS_PER_INCH = 110;

/** Maps the table's inches to the pixels of the pane that shows it. */
export class Camera {
  private readonly table: TableSize;
  private readonly pane = signal<TableSize>({ width: 800, height: 600 });
  private readonly zoom = signal(1);
  private readonly centre;

  private readonly fitted = computed(() => {
    const { width, height } = this.pane.value;
    return Math.max(1, Math.min(width / (this.table.width + 2 * MARGIN), height / (this.table.height + 2 * MARGIN)));
  });

  /** Pixels to the inch. */
  readonly scale = computed(() => this.fitted.value * this.zoom.value);

  /** Where the table's north-west corner is in the pane. */
  readonly corner = computed<Point>(() => ({
    x: this.pane.value.width / 2 - this.centre.value.x * this.scale.value,
    y: this.pane.value.height / 2 - this.centre.value.y * this.scale.value,
  }));

  readonly transform = computed(
    () => `matrix(${this.scale.value},0,0,${this.scale.value},${this.corner.value.x},${this.corner.value.y})`,
  );

  constructor(table: TableSize) {
    this.table = table;
    this.centre = signal<Point>({ x: table.width / 2, y: table.height / 2 });
  }

  resize(pane: TableSize): void {
    this.pane.value = pane;
  }

  toTable({ x, y }: Point): Point {
    return { x: (x - this.corner.value.x) / this.scale.value, y: (y - this.corner.value.y) / this.scale.value };
  }

  toPane({ x, y }: Point): Point {
    return { x: x * this.scale.value + this.corner.value.x, y: y * this.scale.value + this.corner.value.y };
  }

  /** Where a point lies across and down the pane, each from 0 to 1. */
  shareOf(point: Point): Point {
    const { x, y } = this.toPane(point);
    return { x: x / this.pane.value.width, y: y / this.pane.value.height };
  }

  pan(pixels: Point): void {
    const { x, y } = this.centre.value;
    this.lookAt({ x: x - pixels.x / this.scale.value, y: y - pixels.y / this.scale.value });
  }

  /** Keeps the table still under `anchor`, a place in the pane. */
  zoomBy(factor: number, anchor: Point = this.toPane(this.centre.value)): void {
    const held = this.toTable(anchor);
    this.zoom.value = clamp(this.zoom.value * factor, 1, Math.max(1, MOST_PIXELS_PER_INCH / this.fitted.value));
    const drifted = this.toPane(held);
    this.pan({ x: anchor.x - drifted.x, y: anchor.y - drifted.y });
  }

  /** Pans only if the point is out of sight. */
  reveal(point: Point): void {
    const { x, y } = this.shareOf(point);
    if (Math.min(x, y) < 0 || Math.max(x, y) > 1) this.lookAt(point);
  }

  /** Shows about two feet of table round the point. */
  closeIn(point: Point): void {
    const { width, height } = this.pane.value;
    this.zoom.value = Math.max(1, Math.min(width, height) / 24 / this.fitted.value);
    this.lookAt(point);
  }

  fit(): void {
    this.zoom.value = 1;
    this.lookAt({ x: this.table.width / 2, y: this.table.height / 2 });
  }

  private lookAt({ x, y }: Point): void {
    this.centre.value = { x: clamp(x, 0, this.table.width), y: clamp(y, 0, this.table.height) };
  }
}
