/** Where to set each squad up. It plans that as a move, after which the enemy has the first turn. */

import type { DecisionOf, Model, Order, Point, Rect, SideId, Unit } from '../../../client-sdk/protocol/index.ts';
import { at, without } from '../../rules/core/lists.ts';
import { centreOf, circleAt, leastGap, overlapsPiece, snapPoint, withinArea } from '../../rules/geometry/index.ts';
import { allSides, type Game, joinsOthers, undeployed, waitingModels } from '../../rules/reading.ts';
import { firstLegal, type Ideas, isLegal, positionsAfter } from '../bot.ts';
import { blockAt, placements } from '../tactician/deployment.ts';
import { hideouts } from '../tactician/hideouts.ts';
import type { Survey } from '../tactician/survey.ts';
import { actionsAt } from './actions.ts';
import type { Field } from './field.ts';
import { formationFor } from './formation.ts';
import { type Group, type Option, type Options, standing } from './options.ts';
import { canPlan, Plan } from './plan.ts';
import { DOUBT } from './reach.ts';
import { REHEARSED } from './rehearsal.ts';
import type { Troop } from './troops.ts';
import type { Temper } from './weights.ts';

type Question = DecisionOf<'deploy'>;

/** About how many places are tried in a zone, and for how many squads at once. */
const PLACES = 45;
const MOST_PLACING = 5;

function gridOver(area: readonly Rect[]): Point[] {
  return area.flatMap(({ x, y, width, height }) => {
    const pitch = Math.sqrt((width * height * area.length) / PLACES);
    const steps = (start: number, length: number): number[] => {
      const count = Math.max(1, Math.round(length / pitch));
      return Array.from({ length: count }, (_, index) => start + (length * (index + 0.5)) / count);
    };
    const points = steps(x, width).flatMap((across) => steps(y, height).map((down) => ({ x: across, y: down })));
    return points.filter((point) => withinArea(circleAt(point, 0), area));
  });
}

/** The side's units that have yet to deploy, standing evenly over its zone. */
function standInsFor(game: Game, side: SideId): Model[] {
  const grid = gridOver(game.side(side).zone?.area ?? []);
  const units = grid.length > 0 ? undeployed(game, side) : [];
  return units.flatMap((unit, index) =>
    blockAt(waitingModels(game, unit), at(grid, Math.floor(((index + 0.5) * grid.length) / units.length))),
  );
}

/** The table with every army on it, as if the side had just ended a turn. */
function linedUp(survey: Survey): Survey {
  const { game, side } = survey;
  const models = allSides(game).flatMap((each) => standInsFor(game, each));
  return survey.imagine({
    models: Object.fromEntries(models.map((model) => [model.id, model])),
    turn: 1,
    phase: 'fight',
    active: side,
    turnOrder: [side, ...without(allSides(game), side)],
  });
}

/** Everywhere that the squad plainly has room, given the friends that are really on the table. */
function placesFor(
  { game, friends, enemies }: Survey,
  imagined: Survey,
  { squad, spread }: Troop,
  area: readonly Rect[],
): Point[] {
  const { terrain } = game.state;
  const shelters = terrain.flatMap(({ cover, corners }) => (cover === null ? [] : centreOf(corners)));
  const hidden = hideouts(imagined, centreOf(enemies.map(({ centre }) => centre)), 0.8 * spread);
  const taken = friends.flatMap(({ models }) => models);
  return [...gridOver(area), ...shelters, ...hidden].filter((point) => {
    const core = circleAt(point, 0.5 * spread);
    const bars = terrain.some(
      (piece) => (piece.impassable || (squad.middle.hull && piece.difficult)) && overlapsPiece(core, piece),
    );
    return !bars && withinArea(circleAt(point, 0), area) && leastGap([core], taken) > 0;
  });
}

function groupsFor(survey: Survey, { units, area }: Question, first: Unit, options: Options, field: Field): Group[] {
  const isWaiting = ({ squad: { unit } }: Troop): boolean => units.includes(unit.id) && !joinsOthers(survey.game, unit);
  const others = field.friends
    .filter((troop) => isWaiting(troop) && troop.squad.unit.id !== first.id)
    .slice(0, MOST_PLACING - 1);
  const searches = seesEnemy(survey);
  return field.friends.flatMap((leader) => {
    if (leader.carrier) return [];
    const chooses = searches && (leader.squad.unit.id === first.id || others.includes(leader));
    const places = chooses ? placesFor(survey, field.battle.survey, leader, area) : [];
    const ways = places.map((goal) => ({
      ...options.resting(leader, { models: blockAt(leader.squad.models, goal), doubt: DOUBT.planned }),
      goal,
    }));
    return { leader, waits: false, options: ways.length > 0 ? ways : [options.resting(leader, standing(leader))] };
  });
}

/** Whether the enemy has set up, so that there is something to hide from or to aim at. */
const seesEnemy = ({ game, side, enemies }: Survey): boolean =>
  enemies.length > 0 && without(allSides(game), side).every((other) => undeployed(game, other).length === 0);

function* plannedPlacements(survey: Survey, question: Question, unit: Unit, usual: Point, temper: Temper): Ideas {
  const { game } = survey;
  const imagined = linedUp(survey);
  if (!canPlan(imagined)) return;
  const plan = new Plan(imagined, temper, (options, field) => groupsFor(survey, question, unit, options, field));
  const [group] = plan.groupsOf([unit.id]);
  if (!group) return;
  const order = { type: 'deploy', unit: unit.id } as const;
  const goals = plan.search.ranked(group).flatMap(({ option }) => option.goal ?? []);
  const rehearsed = [usual, ...goals.slice(0, 2 * REHEARSED)].map(snapPoint).flatMap((goal): Option[] => {
    const positions = positionsAfter(game, question, { ...order, at: goal });
    if (!positions) return [];
    const models = positions.map(({ model, x, y }) => ({ ...imagined.game.model(model), x, y }));
    return [{ ...plan.options.resting(group.leader, { models, doubt: DOUBT.none }), goal }];
  });
  const { actions, goal } = plan.search.choose(group, rehearsed);
  const { post } = at(actions, 0);
  const shot = actionsAt(plan.field, post, 'steady', { shoots: true, charges: false })[1];
  const orderFor = (models: readonly Model[]): Order => ({
    ...order,
    positions: models.map(({ id, x, y }) => ({ model: id, x, y })),
  });
  const { ends, gain } = formationFor(plan, shot ?? { post }, post.models, {
    placesFor: (_, wanted) => wanted,
    moves: () => false,
    allows: (_, models) => isLegal(game, question, orderFor(models)),
  });
  yield gain > 0 ? orderFor(ends) : { ...order, at: goal };
}

/** The squads come in the tactician's order. It holds none back but to Infiltrate, as it wants every gun from the first turn. */
export function* deployments(survey: Survey, question: Question, temper: Temper): Ideas {
  const { game } = survey;
  const holding = question.holding?.map((each) => ({ ...each, by: each.by.filter((way) => way === 'infiltration') }));
  const usual = firstLegal(game, question, placements(survey, { ...question, holding }));
  if (usual.type === 'deploy' && usual.unit !== undefined && usual.at) {
    const unit = game.unit(usual.unit);
    // A character follows his bodyguard.
    if (!joinsOthers(game, unit)) yield* plannedPlacements(survey, question, unit, usual.at, temper);
  }
  yield usual;
}
