import { at } from '../../support/scenario.ts';
import { field } from '../drill.ts';

/** Turmiel 10" from Kranon, at the end of the Dark Angels' Movement phase. */
export const confrontation = (placements = {}, options = {}) =>
  field({ turmiel: at(20, 10), kranon: at(20, 20.98), ...placements }, options).movementPhase(0);

/** The die is the one rolled for Warp Charge. */
export const psychicPhase = (die = 6, game = confrontation()) => game.dice(die).end();

/** Tries a power with the dice of `test`, and rolls those of `then` for what follows. Smite is aimed at Kranon. */
export function manifest(game, power, test, then = []) {
  const target = power === 'smite' ? { target: game.id('kranon') } : {};
  return game
    .dice(test, then)
    .order({ type: 'manifest', unit: game.id('turmiel'), power, dice: test.length, ...target });
}
