import { CONTACT, distance, leastGap } from '../../../rules/geometry/index.ts';
import { isWarlord } from '../../../rules/missions/parts/warlords.ts';
import { type Strategy, shortfall } from '../strategy.ts';
import type { Squad, Survey } from '../survey.ts';
import { WEIGHTS } from '../weights.ts';
import { linebreakerLure, objectiveOf } from './lures.ts';

/** The Artefact pays 2D6. */
const ARTEFACT = 7;
const ESCORT_DISTANCE = 5;
const SAFE_DISTANCE = 30;

export const firefight: Strategy = {
  lastTurn: 5,
  bounty: (_, unit) => unit.victoryPoints * WEIGHTS.victoryPoint,
};

export const eyeOfTerror: Strategy = {
  lastTurn: 6,
  overtime: true,
  bounty: (_, unit) => unit.points,
};

const carries = (survey: Survey, { models }: Pick<Squad, 'models'>): boolean =>
  models.some(({ id }) => id === objectiveOf(survey).carrier);

/** Race for the Stone; then run with it and screen its carrier, or hunt him down. */
export const hellfireStone: Strategy = {
  lastTurn: 6,
  bounty: (survey, _, models) => (carries(survey, { models }) ? WEIGHTS.stone : 0),
  shuns: carries,
  ward: (survey) => objectiveOf(survey).carrier,
  goals: (survey) => (survey.friends.some((friend) => carries(survey, friend)) ? [] : [objectiveOf(survey)]),

  lure(survey, squad, models) {
    const stone = objectiveOf(survey);
    const inches = leastGap(models, [stone]);
    if (carries(survey, squad)) {
      const lead = Math.min(SAFE_DISTANCE, ...survey.enemies.map((enemy) => leastGap(models, [enemy.middle])));
      return lead * WEIGHTS.flight;
    }
    if (survey.friends.some((friend) => carries(survey, friend)))
      return shortfall(survey, WEIGHTS.stone * WEIGHTS.escort, inches - ESCORT_DISTANCE);
    if (stone.carrier === null && inches <= CONTACT) return WEIGHTS.stone;
    return shortfall(survey, WEIGHTS.stone * WEIGHTS.chase, inches);
  },
};

export const carnage: Strategy = {
  lastTurn: 5,
  overtime: true,
  bounty: ({ game }, _, models) => (models.some((model) => isWarlord(game, model)) ? WEIGHTS.victoryPoint : 0),
  goals: (survey) => (survey.turnsLeft <= 1 ? [objectiveOf(survey)] : []),

  lure(survey, squad, models) {
    const artefact = objectiveOf(survey);
    const nearer = survey.friends.filter(({ centre }) => distance(centre, artefact) < distance(squad.centre, artefact));
    const prize = (ARTEFACT * WEIGHTS.victoryPoint) / (1 + nearer.length) ** 2;
    return shortfall(survey, prize, leastGap(models, [artefact])) + linebreakerLure(survey, squad, models);
  },
};
