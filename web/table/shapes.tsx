import type { VNode } from 'preact';
import type { Circle, Edge, Point, Rect, TableSize } from '../../client-sdk/index.ts';
import { along, bearing, between, clamp, distance, hullOf, svgPoints } from '../game/measure.ts';
import { useBoard } from './board.ts';

/** Words on the table, which keep their size at any zoom. `lift` is in pixels. */
export function Tag({
  at,
  text,
  tone = '',
  lift = 0,
}: {
  at: Point;
  text: string;
  tone?: string;
  lift?: number;
}): VNode {
  const width = text.length * 5.5 + 20;
  return (
    <g
      class={`tag ${tone}`}
      transform={`translate(${at.x} ${at.y}) scale(${1 / useBoard().camera.scale.value}) translate(0 ${-lift})`}
    >
      <rect x={-width / 2} y="-9" width={width} height="18" rx="9" />
      <text y="4">{text}</text>
    </g>
  );
}

export function Rings({ around, tone, by = 0.14 }: { around: readonly Circle[]; tone: string; by?: number }): VNode {
  return (
    <g class={`rings ${tone}`}>
      {around.map(({ x, y, r }) => (
        <circle cx={x} cy={y} r={r + by} />
      ))}
    </g>
  );
}

const COMPASS = Array.from({ length: 24 }, (_, n) => n * 15);

/** One line round a whole unit. */
export function Outline({ around, tone }: { around: readonly Circle[]; tone: string }): VNode {
  const rims = around.flatMap((base) => COMPASS.map((way) => along(base, way, base.r + 0.3)));
  return <polygon class={`outline ${tone}`} points={svgPoints(hullOf(rims))} />;
}

export function Area({ area, tone }: { area: readonly Rect[]; tone: string }): VNode {
  return (
    <g class={`area ${tone}`}>
      {area.map(({ x, y, width, height }) => (
        <rect x={x} y={y} width={width} height={height} />
      ))}
    </g>
  );
}

export function Line({ through, tone }: { through: readonly Point[]; tone: string }): VNode {
  return <polyline class={`line ${tone}`} points={svgPoints(through)} />;
}

export function TableEdge({ edge, table: { width, height } }: { edge: Edge; table: TableSize }): VNode {
  const from = { x: edge === 'east' ? width : 0, y: edge === 'south' ? height : 0 };
  const to = { x: edge === 'west' ? 0 : width, y: edge === 'north' ? 0 : height };
  return (
    <>
      <Line through={[from, to]} tone="exit" />
      <Tag at={between(from, to, 0.5)} text="Exit" />
    </>
  );
}

/** A blast is one circle, and a template the hull of two. */
export function Marker({ circles: [a, b] }: { circles: readonly Circle[] }): VNode | null {
  if (!a) return null;
  if (!b) return <circle class="marker" cx={a.x} cy={a.y} r={a.r} />;
  const way = bearing(a, b);
  const spread = (Math.acos(clamp((a.r - b.r) / distance(a, b), -1, 1)) * 180) / Math.PI;
  const rim = (circle: Circle, turn: number): string => svgPoints([along(circle, way + turn, circle.r)]);
  const arc = ({ r }: Circle, long: boolean): string => `A${r} ${r} 0 ${Number(long)} 1`;
  return (
    <path
      class="marker"
      d={`M${rim(a, -spread)}L${rim(b, -spread)}${arc(b, spread > 90)} ${rim(b, spread)}L${rim(a, spread)}${arc(a, spread < 90)} ${rim(a, -spread)}Z`}
    />
  );
}
