import type { Model } from '../../../client-sdk/protocol/index.ts';
import { countOn, record } from '../core/conditions.ts';
import type { Game } from '../core/game.ts';
import { abilitiesOf } from '../effects/asking.ts';

const firePointsUsed = ({ id }: Model): string => `fire-points-${id}`;

/** How many more passengers may fire from the vehicle in this phase. */
export function firePointsLeft(game: Game, vehicle: Model): number {
  const points = abilitiesOf(game, vehicle).openTopped ? Infinity : (game.profile(vehicle).transport?.firePoints ?? 0);
  return points - (game.unit(vehicle.unit).counters?.[firePointsUsed(vehicle)] ?? 0);
}

export function useFirePoints(game: Game, vehicle: Model, firers: number): void {
  const [unit, name] = [game.unit(vehicle.unit), firePointsUsed(vehicle)];
  countOn(game, unit, name, (unit.counters?.[name] ?? 0) + firers);
  record(game, unit, 'fired-from');
}
