import { expect } from 'vitest';

const RUNS = 500;

/** Plays from the same position many times on seeded dice. The mean must be within four standard errors of `expected`. */
export function expectMean(game, play, expected) {
  const outcomes = Array.from({ length: RUNS }, (_, seed) =>
    Number(play(new game.constructor(game.view).anyDice(seed))),
  );
  const mean = outcomes.reduce((total, each) => total + each) / RUNS;
  const variance = outcomes.reduce((total, each) => total + (each - mean) ** 2, 0) / (RUNS - 1);
  expect(Math.abs(mean - expected), `a mean of ${mean} against ${expected}`).toBeLessThan(
    4 * Math.sqrt(variance / RUNS),
  );
}

/** The Wounds or Hull Points that the unit has lost. */
export function woundsLost(game, unit) {
  const { models, profiles, units } = game.view;
  return units[game.id(unit)].models.reduce(
    (total, id) => total + profiles[models[id].profile].w - models[id].wounds,
    0,
  );
}

/** The mean of `value` over the successes in `count` tries. */
export function binomialMean(count, chance, value) {
  let [ways, mean] = [1, 0];
  for (let successes = 0; successes <= count; successes++) {
    mean += ways * chance ** successes * (1 - chance) ** (count - successes) * value(successes);
    ways = (ways * (count - successes)) / (successes + 1);
  }
  return mean;
}
