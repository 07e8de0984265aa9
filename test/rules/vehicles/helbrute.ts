import { at } from '../../support/scenario.ts';
import { field, troops } from '../drill.ts';

export const gun = (strength, ap?, type = 'Assault 1') => ({ name: 'Test gun', range: 24, type, strength, ap });

/** The Helbrute at (20, 20), facing north, and Red with this weapon to its front unless placed elsewhere. */
export function hunt(weapon, placements = {}, options = {}) {
  const red = [troops('Red', { weapons: [weapon] })];
  const game = field({ helbrute: at(20, 20), Red: at(20, 10), ...placements }, { red, ...options });
  return game.withModel('Helbrute', { facing: 270 });
}

/** Red fires with exactly these dice. */
export const fireOn = (game, ...dice) =>
  game
    .dice(...dice)
    .shoot('Red', 'helbrute')
    .carryOn();

export const damageTo = (game) => game.eventsOf('damaged').map(({ damage }) => damage);
