import type { Model } from '../../../client-sdk/protocol/index.ts';
import type { Game } from '../core/game.ts';
import { forModel, rollDie } from '../core/rolls.ts';
import { gap, within } from '../geometry/index.ts';
import { inHarmsWay } from './markers/marker.ts';

export const EXPLOSION = { name: 'Explosion', strength: 4 };

export function caughtInExplosion(game: Game, vehicle: Model): Model[] {
  const radius = rollDie(game, 'explosion', forModel(game, vehicle));
  return inHarmsWay(game).filter((model) => within(gap(vehicle, model), radius));
}
