import type { VNode } from 'preact';
import type { EventOf, GameEvent, Model, ModelPath, Point, View } from '../../client-sdk/protocol/index.ts';
import { bodyOf, groupOf, isOnTable, modelOf, profileOf, transportOf } from '../game/lookup.ts';
import { along, bearing, between, centreOf, distance, lengthOf, nearest, radiusAt } from '../game/measure.ts';
import { compassPoint, inches, spell } from '../game/words.ts';
import { type Board, useBoard } from './board.ts';
import { Line, Marker, Rings, Tag } from './shapes.tsx';
import { Figure, placed } from './tokens.tsx';

const MOVE_MS = 550;
const VOLLEY_MS = 420;
/** However much one step holds, the table catches up with it this soon. */
const LONGEST_WAIT_MS = 1800;

/** Bots at full pace outrun the eye, and would swamp a slow machine. */
const MOST_EFFECTS = 24;

/** Shows one step's events, one after another, on a table that already shows their outcome. */
class StepAnimation {
  private readonly board: Board;
  private readonly view: View;
  /** Those who stand on the table at some time in the step. */
  private readonly present: readonly Model[];
  private clock = 0;
  /** The way and distance of the latest scatter. */
  private drift = { heading: 0, length: 0 };

  constructor(board: Board, events: readonly GameEvent[]) {
    this.board = board;
    this.view = board.view.peek();
    const removed = new Set(events.flatMap((event) => (event.type === 'removed' ? [event.model] : [])));
    this.present = this.view.models.filter((model) => isOnTable(model) || removed.has(model.id));
  }

  play(event: GameEvent): void {
    const { view } = this;
    switch (event.type) {
      case 'moved':
        for (const path of event.paths) this.march(path);
        this.wait(MOVE_MS);
        break;
      case 'roll':
        if (event.purpose === 'scatter-direction') this.drift.heading = event.dice[0] ?? 0;
        else this.drift.length = event.purpose === 'scatter-distance' ? (event.total ?? 0) : 0;
        break;
      case 'placed':
        if (event.how === 'deep-strike' && event.positions[0]) this.stray(event.positions[0]);
        this.show(
          'ripple',
          <Rings around={event.positions.map(({ model }) => modelOf(view, model))} tone="selected" />,
          700,
        );
        break;
      case 'embarked':
        if (isOnTable(modelOf(view, event.transport))) this.caption(modelOf(view, event.transport), 'Embarked', '');
        break;
      case 'fired':
      case 'struck':
        this.attack(event);
        break;
      case 'blast':
        this.blast(event);
        break;
      case 'template':
        this.show('linger', <Marker circles={event.circles} />, 2600);
        this.wait(VOLLEY_MS);
        break;
      case 'wounded':
        if (!profileOf(view, modelOf(view, event.model)).armour)
          this.caption(modelOf(view, event.model), 'Wounded', 'bad');
        break;
      case 'damaged':
        if (event.damage !== 'penetrating') this.caption(modelOf(view, event.model), spell(event.damage), 'bad');
        this.wait(VOLLEY_MS);
        break;
      case 'removed':
        if (!transportOf(view, modelOf(view, event.model).unit)) this.fall(modelOf(view, event.model));
        break;
      case 'power':
        this.show('linger', <Rings around={groupOf(view, event.unit)} tone="warp" by={0.7} />, 1400);
        break;
      case 'charge':
        if (!event.reached)
          this.caption(centreOf(this.membersOf(event.unit)), `Charge fails: ${inches(event.range)}`, 'bad');
        break;
    }
  }

  private membersOf(unit: number): Model[] {
    return this.present.filter((model) => model.unit === unit || this.view.units[model.unit]?.joined === unit);
  }

  private wait(milliseconds: number): void {
    this.clock = Math.min(LONGEST_WAIT_MS, this.clock + milliseconds);
  }

  private show(style: string, drawing: VNode, lasts: number, after = 0): void {
    this.board.effects.show(style, drawing, lasts, this.clock + after);
  }

  private caption(at: Point, text: string, tone: string): void {
    this.show('rise', <Tag at={at} text={text} tone={tone} lift={22} />, 1500);
  }

  private march({ model, path }: ModelPath): void {
    const whole = lengthOf(path);
    if (whole === 0) return;
    this.show('linger', <Line through={path} tone="trail" />, 1800);
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const token = this.board.effects.tokens?.querySelector(`[data-model="${model}"]`);
    const frames = path.map((point, n) => ({
      transform: placed({ ...point, r: modelOf(this.view, model).r }),
      offset: lengthOf(path.slice(0, n + 1)) / whole,
    }));
    // Only a model's first move may hold it at its start; a later one would hide those before it.
    const fill = token?.getAnimations().length ? 'none' : 'backwards';
    token?.animate(frames, { duration: MOVE_MS, delay: this.clock, easing: 'ease-in-out', fill });
  }

  private attack(event: EventOf<'fired' | 'struck'>): void {
    const targets = this.membersOf(event.target);
    const weapon = this.view.weapons[event.weapon];
    if (weapon?.rules.includes('template')) return;
    const tone = event.type === 'struck' ? 'blow' : (weapon?.ap ?? 6) <= 2 ? 'shot plasma' : 'shot';
    const strokes = event.models.map((id, n) => {
      const from = bodyOf(this.view, modelOf(this.view, id));
      const to = event.type === 'struck' ? nearest(targets, from) : targets[n % targets.length];
      if (!to) return null;
      const start = between(
        from,
        to,
        event.type === 'struck' ? 0 : radiusAt(from, bearing(from, to)) / distance(from, to),
      );
      return (
        <g class={tone}>
          <line x1={start.x} y1={start.y} x2={to.x} y2={to.y} pathLength={100} />
          <circle cx={start.x} cy={start.y} r=".22" />
          <circle cx={to.x} cy={to.y} r=".3" />
        </g>
      );
    });
    this.show('volley', <g>{strokes}</g>, 900);
    this.wait(VOLLEY_MS);
  }

  private blast({ aim, landed }: EventOf<'blast'>): void {
    const strayed = distance(aim, landed);
    this.show(
      'linger',
      <>
        <Rings around={[{ ...aim, r: landed.r }]} tone="aim" by={0} />
        <Line through={[aim, landed]} tone="scatter" />
        <Marker circles={[landed]} />
        <Tag
          at={{ x: landed.x, y: landed.y + landed.r }}
          text={strayed > 0.05 ? `Scatters ${inches(strayed)} ${compassPoint(bearing(aim, landed))}` : 'Direct hit'}
          lift={-12}
        />
      </>,
      3000,
    );
    this.wait(VOLLEY_MS);
  }

  private stray(landed: Point): void {
    const { heading, length } = this.drift;
    if (length === 0) return;
    const aim = along(landed, heading, -length);
    this.show(
      'linger',
      <>
        <Rings around={[{ ...aim, r: 1 }]} tone="aim" />
        <Line through={[aim, landed]} tone="scatter" />
        <Tag at={aim} text={`Scatters ${inches(length)} ${compassPoint(heading)}`} lift={30} />
      </>,
      3000,
    );
  }

  private fall(model: Model): void {
    this.show(
      'fall',
      <g style={{ transform: placed(model) }}>
        <Figure view={this.view} model={model} />
      </g>,
      1000,
    );
  }
}

export function animateStep(board: Board, events: readonly GameEvent[]): void {
  if (document.hidden || board.effects.showing.peek().length > MOST_EFFECTS) return;
  const animation = new StepAnimation(board, events);
  for (const event of events) animation.play(event);
}

export function showPing(board: Board, at: Point, name: string): void {
  board.effects.show(
    'ping',
    <>
      <circle cx={at.x} cy={at.y} r="2" />
      <Tag at={at} text={name} lift={26} />
    </>,
    2600,
  );
}

export function Animations(): VNode {
  return (
    <>
      {useBoard().effects.showing.value.map(({ id, style, drawing, delay, lasts }) => (
        <g key={id} class={`effect ${style}`} style={{ '--delay': `${delay}ms`, '--lasts': `${lasts}ms` }}>
          {drawing}
        </g>
      ))}
    </>
  );
}
