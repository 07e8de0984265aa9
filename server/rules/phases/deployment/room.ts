/** Whether units fit where they are to be set up, and what gives if they do not. */
import { type Rect, Refused, type Unit, type Zone } from '../../../../client-sdk/protocol/index.ts';
import type { Game } from '../../core/game.ts';
import { at, flatMapped, highest, sum } from '../../core/lists.ts';
import { modelsOnTable } from '../../core/squads.ts';
import { wholeTable } from '../../geometry/index.ts';
import { impassableTerrain } from '../movement/ground.ts';
import { canLayOut, type Layout, largestFirst, layOutAll, type Room, waitingModels } from './layout.ts';
import { reachesInto } from './zones.ts';

/** With this many times the ground that its bases take up, a force is taken to fit. */
const AMPLE = 1.5;

/** How much of the span from `from` the values cover, with `margin` on each side of them. */
function covered(values: readonly number[], margin: number, from: number, length: number): number {
  const start = Math.max(from, Math.min(...values) - margin);
  return Math.max(0, Math.min(from + length, Math.max(...values) + margin) - start);
}

function hasAmpleGround(game: Game, units: readonly Unit[], rect: Rect): boolean {
  const { x, y, width, height } = rect;
  const waiting = flatMapped(units, (unit) => waitingModels(game, unit));
  const widest = highest(waiting, ({ r }) => r);
  const walled = sum(impassableTerrain(game), ({ corners }) => {
    const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
    return covered(xs, widest, x, width) * covered(ys, widest, y, height);
  });
  const bases = [...waiting, ...modelsOnTable(game).filter((model) => reachesInto(model, [rect]))];
  const free = ((width - 2 * widest) * (height - 2 * widest)) / (rect.corners ? 2 : 1) - walled;
  return 2 * widest < Math.min(width, height) && free >= AMPLE * sum(bases, ({ r }) => 4 * r * r);
}

/**
 * Laying out an army is slow, so this spares it where the ground is plainly ample.
 * It can be too hopeful, which `roomFor` puts right as each unit comes to be placed.
 */
export function seemToFit(game: Game, units: readonly Unit[], room: Room, made: readonly Layout[] = []): boolean {
  if (units.length === 0) return true;
  const all = [...units, ...made.map(({ unit }) => unit)];
  if (room.spacing.length === 0 && room.area.some((rect) => hasAmpleGround(game, all, rect))) return true;
  return canLayOut(game, units, room, made);
}

/** Refuses a table on which one side's units would not fit each of the zones. */
export function demandRoom(game: Game, units: readonly Unit[], zones: readonly Pick<Zone, 'name' | 'area'>[]): void {
  const cramped = zones.find(({ area }) => !seemToFit(game, units, { area, spacing: [] }));
  if (!cramped) return;
  const { name } = game.side(at(units, 0).side);
  throw new Refused(
    'invalid-setup',
    `The ${cramped.name} has no room for ${name}: use a larger table or less impassable terrain`,
  );
}

/** The largest unit is really laid out, so that the default order always places something. */
function fit(game: Game, units: readonly Unit[], room: Room): boolean {
  const [largest, ...others] = largestFirst(units);
  const made = largest ? layOutAll(game, [largest], room) : [];
  return made.length > 0 && seemToFit(game, others, room, made);
}

/** The room given, if the units fit it. The last resort is to ease its spacing an inch at a time, and then its area. */
export function roomFor(game: Game, units: readonly Unit[], given: Room): Room | undefined {
  let room = given;
  for (let eased = 0; !fit(game, units, room); eased++) {
    if (room.spacing.some(({ min }) => min > 0)) {
      const spacing = room.spacing.map((rule) => ({
        ...rule,
        min: Math.max(0, rule.min - 1),
        ...(rule.max && { max: rule.max + 1 }),
      }));
      room = { ...room, spacing };
      game.announce(`There is no room to deploy, so the spacing is eased by ${eased + 1}"`);
    } else if (room.area === given.area) {
      room = { area: [wholeTable(game.state.table)], spacing: [] };
      game.announce('There is no room to deploy in the zone, so the whole table may be used');
    } else return undefined;
  }
  return room;
}
