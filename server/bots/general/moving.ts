/** The moves that the plan calls for. */

import type { DecisionOf, FreeMoveKind, OrderOf, Point, UnitId } from '../../../client-sdk/protocol/index.ts';
import { at, unique } from '../../rules/core/lists.ts';
import { bearing, centreOf, project, snapPoint } from '../../rules/geometry/index.ts';
import type { MoveRequest } from '../../rules/reading.ts';
import { type Ideas, positionsAfter } from '../bot.ts';
import { flightPlans } from '../tactician/flight.ts';
import { facingsFor, rehearse, screened } from '../tactician/movement.ts';
import { Outlook } from '../tactician/outlook.ts';
import { exits } from '../tactician/transports.ts';
import { refinements } from './footwork.ts';
import { goalsOf } from './goals.ts';
import { type Group, type March, marchOf, type Option, standing } from './options.ts';
import type { Plan } from './plan.ts';
import { DOUBT } from './reach.ts';
import { REHEARSED, withRealVolleys } from './rehearsal.ts';

/** The Wounds that a test for terrain costs on average, given a 3+ save; for a vehicle, with what being Immobilised is worth. */
const CRASH = 1 / 18;
const BOGGING = 1 / 4;
/** How far from a good place the next are tried. */
const NUDGE = 1.8;

/** The group's options at the end of the route, as the referee would really move it. */
function rehearsed(plan: Plan, group: Group, route: MoveRequest, leg: March, hurryTo: Point[]): Option[] {
  const { options, survey } = plan;
  const { leader } = group;
  const { ends: models, tests, stance } = rehearse(survey, plan.squadOf(leader), route, leg);
  const risk = tests * (leader.vehicle ? BOGGING : CRASH);
  if (!leg.attacks || models.length === 0) return [options.resting(leader, { models, doubt: DOUBT.none, risk })];
  const ending = { models, doubt: DOUBT.rehearsed, risk };
  return [
    ...options.at(leader, ending, stance, (actions) => withRealVolleys(plan, actions, stance)),
    ...options.hurries(leader, ending, hurryTo),
  ];
}

/** Rehearses the routes to the goals, and to the table's edge if it may leave. Gives the best, unless it is better to stay. */
export function bestRoute(plan: Plan, group: Group, goals: readonly Point[], leg: March): MoveRequest | undefined {
  const { options, search } = plan;
  const { leader } = group;
  const routes = new Map<Option, MoveRequest>();
  const consider = (route: MoveRequest, hurryTo: Point[]): void => {
    for (const option of rehearsed(plan, group, route, leg, hurryTo))
      routes.set({ ...option, goal: route.towards ?? leader.squad.centre }, route);
  };
  for (const goal of unique(goals).slice(0, REHEARSED)) {
    const hurries = group.options.some((option) => option.goal === goal && option.hurryTo);
    consider({ towards: snapPoint(goal) }, hurries ? [goal] : []);
  }
  if (leg.exit) consider({ exit: true }, []);
  if (routes.size === 0) return undefined;
  const staying = leg.attacks
    ? options.at(leader, standing(leader), 'steady', (actions) => withRealVolleys(plan, actions, 'steady'))
    : [options.resting(leader, standing(leader))];
  return routes.get(search.choose(group, [...staying, ...routes.keys()]));
}

/** Tries the places around the squad's best few, as an inch or two can hide it or bring it in range. */
function polish({ search, options }: Plan, group: Group, leg: March): void {
  const { leader } = group;
  const ranked = search.ranked(group).map(({ option }) => option);
  const best = ranked.filter(
    (option, index) => option.goal && !option.hurryTo && ranked.findIndex(({ goal }) => goal === option.goal) === index,
  );
  const goals = best.slice(0, 2).flatMap(({ actions }) => {
    const end = centreOf(at(actions, 0).post.models);
    return [0, 90, 180, 270].map((veer) => project(end, bearing(leader.squad.centre, end) + veer, NUDGE));
  });
  search.choose(group, [...ranked.slice(0, 2 * REHEARSED), ...options.movesTo(leader, goals, leg)]);
}

function* ordersFor(plan: Plan, group: Group, leg: March): Ideas {
  const { survey, search } = plan;
  const squad = plan.squadOf(group.leader);
  // A squad that has a volley where it stands may have a worse one than it seems to, so it too thinks of moving.
  const settled = !search.chosenFor(group).goal && !leg.attacks;
  if (!settled) polish(plan, group, leg);
  const goals = settled ? [] : search.ranked(group).flatMap(({ option }) => option.goal ?? []);
  const route = bestRoute(plan, group, goals, leg);
  const order = { type: 'move', unit: squad.unit.id } as const;
  if (squad.middle.hull || route) {
    const facings = facingsFor(survey, squad, { ...leg, opening: leg.attacks }, new Outlook(survey, squad), route);
    for (const facing of facings) yield { ...order, ...route, facing };
  }
  for (const guarded of route ? screened(survey, squad, route, leg.range) : []) yield { ...order, ...guarded };
  yield* refinements(plan, group, route, leg);
  if (route) yield { ...order, ...route };
}

/** Once their transport has moved, or will not, its first passengers get out if the plan still says so. */
function* alightings(plan: Plan, group: Group, decision: DecisionOf<'move'>): Ideas {
  const { survey, search, options } = plan;
  const chosen = search.chosenFor(group);
  const [driver, rider, ...others] = chosen.actions;
  if (!driver || !rider || !chosen.exit || chosen.goal) return;
  const { troop } = rider.post;
  const orderTo = (exit: Point): OrderOf<'disembark'> => ({
    type: 'disembark',
    unit: troop.squad.unit.id,
    at: snapPoint(exit),
  });
  const staying = search.ranked(group).flatMap(({ option }) => (option.goal ? [] : option));
  const ways = unique(staying.flatMap(({ exit }) => exit ?? []))
    .flatMap((exit) => {
      const positions = positionsAfter(survey.game, decision, orderTo(exit));
      return positions ? { exit, positions } : [];
    })
    .slice(0, REHEARSED)
    .flatMap(({ exit, positions }) => {
      const models = positions.map(({ model, x, y }) => ({ ...survey.game.model(model), x, y }));
      const actions = withRealVolleys(plan, options.alighted(troop, { models, doubt: DOUBT.rehearsed }), 'moving');
      return actions.map((action) => ({ actions: [driver, action, ...others], exit }));
    });
  const { exit } = search.choose(group, [...staying.filter(({ exit }) => !exit), ...ways]);
  if (exit) yield orderTo(exit);
}

/** Flyers go first, and fly as the tactician would. */
export function* moves(plan: Plan, decision: DecisionOf<'move'>): Ideas {
  const { survey, search, field } = plan;
  const { units, ranges, exit, flights = [], passengers = [], seat } = decision;
  for (const arc of flights) {
    const order = { type: 'move', unit: arc.unit } as const;
    for (const route of flightPlans(survey, survey.squad(arc.unit), arc)) yield { ...order, ...route };
    yield order;
  }
  const own = search.groups.filter(({ leader }) => !leader.airborne && leader.squad.unit.seat === seat);
  for (const group of own.filter(({ waits }) => !waits)) {
    const unit = group.leader.squad.unit.id;
    const moves = units.includes(unit);
    if (moves)
      yield* ordersFor(plan, group, { range: at(ranges, units.indexOf(unit)), exit, opening: true, attacks: true });
    yield* alightings(plan, group, decision);
    // It says that it stays, to give its place in the plan to another.
    if (moves && own.some(({ waits }) => waits)) yield { type: 'move', unit };
  }
  const isFlown = (unit: UnitId): boolean =>
    field.friends.some(({ squad, carrier }) => squad.unit.id === unit && carrier?.airborne);
  yield* exits(survey, { ...decision, passengers: passengers.filter(isFlown) });
}

export function* freeMoves(plan: Plan, decision: DecisionOf<FreeMoveKind>): Ideas {
  const { options, search } = plan;
  const leg = marchOf(decision);
  for (const group of plan.groupsOf([decision.unit])) {
    const { leader } = group;
    // A move that an attack follows is in the plan already.
    if (!leg.attacks) {
      const sketches = options.movesTo(leader, goalsOf(plan.field, leader, leg.range), leg);
      search.choose(group, [options.resting(leader, standing(leader)), ...sketches]);
    }
    yield* ordersFor(plan, group, leg);
  }
}
