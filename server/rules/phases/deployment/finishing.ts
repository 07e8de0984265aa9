import type { Game } from '../../core/game.ts';
import type { Procedure } from '../../core/procedure.ts';
import { deployInfiltrators } from './infiltration.ts';
import { redeployScouts } from './redeployment.ts';

export function* finishDeployment(game: Game): Procedure {
  yield* deployInfiltrators(game);
  yield* redeployScouts(game);
}
