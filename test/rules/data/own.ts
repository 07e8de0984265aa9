import { readArmy } from '../../../server/rules/index.ts';
import { at, scenario } from '../../support/scenario.ts';
import { troops } from '../drill.ts';

/** A glossary entry. */
export const rule = (name, ...effects) => ({ name, effects });

/**
 * Red's Shooting phase. Each side is a list of `[name, place, model]`, with a glossary.
 * An idler holds each side's phases open.
 */
export function position({ red, blue, redRules = [], blueRules = [], ...options }) {
  const sides = [red, blue].map((units, side) => [...units, [`Idler ${side}`, at(side ? 46 : 2, 46), {}]]);
  const unitOf = ([name, , model]) =>
    model.armour ? { name, points: 10, models: [{ name, ...model }] } : troops(name, model);
  const armies = sides.map((units, side) => ({ units: units.map(unitOf), glossary: side ? blueRules : redRules }));
  const places = Object.fromEntries(sides.flat().map(([name, place]) => [name, place]));
  return scenario(places, { terrain: [], armies, ...options }).shootingPhase(0);
}

/** A list whose one model has the first of these rules. */
export const listWith = (glossary, model = {}) => ({
  units: [troops('Red', { rules: [glossary[0].name], ...model })],
  glossary,
});

export function problemsOf(list) {
  try {
    readArmy(list);
  } catch (error) {
    return error.refusal.problems.map(({ place, message }) => `${place}: ${message}`);
  }
  return [];
}
