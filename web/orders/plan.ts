import { batch, signal } from '@preact/signals';
import type { Model, Point } from '../../client-sdk/index.ts';
import { centreOf, minus, plus, snap } from '../game/measure.ts';
import type { Drag } from '../table/board.ts';
import { type Draft, ghostsOf, NO_DRAFT, pinned, shifted } from './draft.ts';
import type { Grip } from './ghosts.tsx';

/** One unit's move, from the first touch until it is confirmed or cancelled. */
export class Plan {
  readonly draft = signal(NO_DRAFT);
  readonly grip = signal<Grip>('unit');
  readonly facing = signal<number | undefined>(undefined);
  /** The model under the pointer, during a drag. */
  readonly held = signal<Model | null>(null);
  /** Where the unit is bound, until the player shapes its paths by hand. The referee may find a way there. */
  readonly goal = signal<Point | null>(null);
  /** Whether a pointer has finished with the plan. Keys never say when they have. */
  readonly letGo = signal(false);
  /** Why the referee's route replaced the straight one. */
  readonly detour = signal<string | null>(null);

  /** Drags a model from where it stands, or with `resume` from where the plan puts it. */
  drag(models: readonly Model[], model: Model, from: Point, range: number, resume: boolean): Drag {
    const whole = this.grip.peek() === 'unit' || models.length === 1;
    const start = new Map(whole ? this.ownDraft() : this.draft.peek());
    const moving = whole ? models : [model];
    if (!resume) for (const { id } of moving) start.delete(id);
    this.held.value = model;
    this.letGo.value = false;
    return {
      move: (to) => this.shift(start, moving, minus(to, from), range, whole && (!resume || this.goal.peek() !== null)),
      drop: () => {
        this.held.value = null;
        this.letGo.value = true;
      },
    };
  }

  sendTowards(models: readonly Model[], point: Point, range: number): void {
    const draft = this.goal.peek() ? NO_DRAFT : this.draft.peek();
    this.nudge(models, minus(point, centreOf(ghostsOf(draft, models))), range, draft);
    this.letGo.value = true;
  }

  nudge(models: readonly Model[], by: Point, range: number, draft = this.ownDraft()): void {
    this.letGo.value = false;
    this.shift(draft, models, by, range, draft.size === 0 || this.goal.peek() !== null);
  }

  addWaypoint(): void {
    this.adopt(pinned(this.draft.peek()));
  }

  adopt(draft: Draft, detour: string | null = null, goal: Point | null = null): void {
    batch(() => {
      this.draft.value = draft;
      this.goal.value = goal;
      this.detour.value = detour;
    });
  }

  clear(): void {
    this.adopt(NO_DRAFT);
    this.facing.value = undefined;
  }

  /** The draft without the referee's waypoints, which suit only the goal that they were found for. */
  private ownDraft(): Draft {
    const draft = this.draft.peek();
    return this.detour.peek() === null ? draft : new Map([...draft].map(([model, path]) => [model, path.slice(-1)]));
  }

  private shift(start: Draft, models: readonly Model[], by: Point, range: number, solvable: boolean): void {
    const goal = snap(plus(centreOf(ghostsOf(start, models)), by));
    this.adopt(shifted(start, models, by, range), null, solvable ? goal : null);
  }
}
