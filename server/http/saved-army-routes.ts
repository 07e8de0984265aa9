import { saveArmySchema } from '../../client-sdk/protocol/index.ts';
import type { ServerContext } from '../context.ts';
import { type HttpRoute, ME, route } from './route.ts';

export function savedArmyRoutes({ matches: { armies } }: ServerContext): HttpRoute[] {
  const one = { path: `${ME}/armies/:id`, token: 'required', returns: 'SavedArmy' } as const;
  return [
    route(
      {
        name: 'listArmies',
        method: 'get',
        path: `${ME}/armies`,
        summary: "The player's saved armies, the latest first",
        returns: 'SavedArmyInfo[]',
        token: 'required',
      },
      ({ player }) => armies.list(player),
    ),
    route({ ...one, name: 'getArmy', method: 'get', summary: 'One saved army' }, ({ player, id }) =>
      armies.read(player, id),
    ),
    route(
      {
        ...one,
        name: 'saveArmy',
        method: 'put',
        summary: "Saves or replaces an army, under an id of the player's choosing",
        input: saveArmySchema,
        stores: () => 'army',
      },
      ({ player, id, input }) => armies.save(player, id, input.list),
    ),
    route(
      {
        ...one,
        name: 'deleteArmy',
        method: 'delete',
        summary: 'Deletes a saved army, if it is there',
        returns: 'Nothing',
      },
      ({ player, id }) => armies.delete(player, id),
    ),
  ];
}
