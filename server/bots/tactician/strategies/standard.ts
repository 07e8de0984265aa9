/** The six standard missions. */

import type { Model, Objective, Slot, Unit } from '../../../../client-sdk/protocol/index.ts';
import { highest, remembered } from '../../../rules/core/lists.ts';
import { CONTACT, leastGap, sortedBy } from '../../../rules/geometry/index.ts';
import { abilitiesOf, isVehicle } from '../../../rules/reading.ts';
import { type Strategy, shortfall, VICTORY_POINT } from '../strategy.ts';
import type { Squad, Survey } from '../survey.ts';
import { firefight } from './battles.ts';
import { carries, headStart, linebreakerLure, objectiveOf, warlordBounty } from './lures.ts';

const HOLDING_RANGE = 3;
const STRIDE = 6;
const RELIC = 3 * VICTORY_POINT;
/** What each inch between the Relic's carrier and the enemy is worth. */
const FLIGHT = 3;

const ASSIGNED_OBJECTIVES = new WeakMap<Survey, Map<Squad, Objective>>();

/** Each objective gets the squad that can reach it soonest and is least missed, and then the nearest of the rest help. */
function assignedObjectives(survey: Survey): Map<Squad, Objective> {
  return remembered(ASSIGNED_OBJECTIVES, survey, () => {
    const errands = new Map<Squad, Objective>();
    const able = survey.friends.filter(
      ({ typical, unit }) => !abilitiesOf(survey.game, typical).airborne && unit.engaged.length === 0,
    );
    const pairs = able.flatMap((squad) => survey.game.state.objectives.map((objective) => ({ squad, objective })));
    const cost = ({ squad, objective }: { squad: Squad; objective: Objective }): number =>
      Math.max(0, leastGap(squad.models, [objective]) - HOLDING_RANGE) / squad.pace -
      (objective.worth ?? 2) / 4 -
      (abilitiesOf(survey.game, squad.typical).objectiveSecured ? 0.5 : 0);
    const ordered = sortedBy(pairs, cost);
    for (const { squad, objective } of ordered)
      if (!errands.has(squad) && ![...errands.values()].includes(objective)) errands.set(squad, objective);
    const contested = ordered.filter(({ objective }) => objective.holder !== survey.side);
    for (const { squad, objective } of survey.turnsLeft <= 2 ? contested : [])
      if (!errands.has(squad)) errands.set(squad, objective);
    return errands;
  });
}

function holdingLure(survey: Survey, squad: Squad, models: readonly Model[]): number {
  const objective = assignedObjectives(survey).get(squad);
  if (!objective) return linebreakerLure(survey, squad, models);
  const prize = (objective.worth ?? 2) * VICTORY_POINT;
  const inches = leastGap(models, [objective]) - HOLDING_RANGE;
  return inches <= 0 ? prize / (1 + survey.turnsLeft) ** 2 : shortfall(survey, prize, inches);
}

/** Killing an enemy who could end the game on an objective is worth a share of it, which grows as the end nears. */
function threatToObjectives({ game, side, turnsLeft }: Survey, unit: Unit, models: readonly Model[]): number {
  const near = game.state.objectives.filter((objective) => leastGap(models, [objective]) <= HOLDING_RANGE + STRIDE);
  if (unit.side === side || near.length === 0) return 0;
  return (highest(near, ({ worth }) => worth ?? 2) * VICTORY_POINT) / (1 + turnsLeft);
}

/** With the slot whose units score when they are destroyed. */
export function holding(slot?: Slot): Strategy {
  return {
    lastTurn: 5,
    overtime: true,
    bounty: (survey, unit, models) =>
      warlordBounty(survey, models) +
      threatToObjectives(survey, unit, models) +
      (unit.slot === slot ? VICTORY_POINT : VICTORY_POINT / 3),
    goals: (survey, squad) => (survey.turnsLeft <= 2 ? [assignedObjectives(survey).get(squad) ?? []].flat() : []),
    lure: holdingLure,
  };
}

export const purgeTheAlien: Strategy = {
  lastTurn: 6,
  overtime: true,
  weights: firefight.weights,
  bounty: (survey, _, models) => warlordBounty(survey, models) + VICTORY_POINT,
  lure: linebreakerLure,
};

export const theRelic: Strategy = {
  lastTurn: 5,
  overtime: true,
  bounty: (survey, _, models) => warlordBounty(survey, models) + (carries(survey, models) ? RELIC : VICTORY_POINT / 3),
  ward: (survey) => objectiveOf(survey).carrier,
  goals: (survey, { typical }) =>
    objectiveOf(survey).carrier === null && !isVehicle(survey.game, typical) ? [objectiveOf(survey)] : [],

  lure(survey, squad, models) {
    const relic = objectiveOf(survey);
    if (carries(survey, squad.models)) return FLIGHT * headStart(survey, models);
    if (relic.holder === survey.side || isVehicle(survey.game, squad.typical))
      return linebreakerLure(survey, squad, models);
    const inches = leastGap(models, [relic]);
    return relic.carrier === null && inches <= CONTACT ? RELIC : shortfall(survey, RELIC / 2, inches);
  },
};
