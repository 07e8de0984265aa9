import {
  accountSchema,
  createPlayerSchema,
  deleteAccountSchema,
  linkSignInSchema,
  passwordSignInSchema,
  renameSchema,
} from '../../client-sdk/protocol/index.ts';
import type { ServerContext } from '../context.ts';
import { Allowances } from '../guards/rate-limit.ts';
import { type HttpRoute, ME, route } from './route.ts';

export function accountRoutes({ settings, matches: { accounts } }: ServerContext): HttpRoute[] {
  const me = { path: ME, token: 'required', returns: 'Player' } as const;
  const perMinute = (what: string): Allowances =>
    new Allowances({ what, limit: settings.SIGN_INS_PER_MINUTE, per: 'minute' });
  const tries = perMinute('tries to sign in');
  const signIn = { method: 'post', token: 'optional', returns: 'Identity', allowances: tries } as const;
  // These are counted apart, as a stranger who guesses may share the owner's address.
  const allowances = perMinute('changes to an account');
  return [
    route(
      {
        name: 'createPlayer',
        method: 'post',
        path: '/api/players',
        summary: 'Creates a player, and gives its token this once',
        returns: 'Identity',
        status: 201,
        token: 'ignored',
        input: createPlayerSchema,
        stores: () => 'player',
        allowances: new Allowances({ what: 'new players', limit: settings.PLAYERS_PER_MINUTE, per: 'minute' }),
      },
      ({ input, userAgent }) => accounts.create(input.name, userAgent),
    ),
    route({ ...me, name: 'getMe', method: 'get', summary: "The token's player" }, ({ player }) => player),
    route(
      {
        ...me,
        name: 'rename',
        method: 'put',
        summary: "Changes the player's name",
        input: renameSchema,
        allowances: perMinute('new names'),
      },
      ({ player, input }) => accounts.rename(player, input.name),
    ),
    route(
      {
        ...me,
        name: 'deleteAccount',
        method: 'delete',
        summary: 'Deletes the player, who forfeits any match under way',
        returns: 'Nothing',
        input: deleteAccountSchema,
        allowances,
      },
      ({ player, input }) => accounts.delete(player, input.password),
    ),
    route(
      {
        ...me,
        name: 'claimHandle',
        method: 'put',
        path: `${ME}/account`,
        summary: 'Claims a handle with a password, or changes them',
        input: accountSchema,
        allowances,
      },
      ({ session, input }) => accounts.claim(session, input),
    ),
    route(
      {
        ...signIn,
        name: 'signIn',
        path: '/api/sessions',
        summary: "Signs in by password. A guest's token brings all that the guest has",
        input: passwordSignInSchema,
      },
      ({ session, userAgent, input }) => accounts.signIn(input.handle, input.password, { held: session, userAgent }),
    ),
    route(
      {
        ...me,
        name: 'makeSignInLink',
        method: 'post',
        path: `${ME}/links`,
        summary: 'Makes a code that signs one more device in',
        returns: 'SignInCode',
        status: 201,
      },
      ({ session }) => accounts.makeLink(session),
    ),
    route(
      {
        ...signIn,
        name: 'readSignInLink',
        path: '/api/links/read',
        summary: 'Whom a code would sign in',
        returns: 'Player',
        token: 'ignored',
        input: linkSignInSchema,
      },
      ({ input }) => accounts.readLink(input.code),
    ),
    route(
      {
        ...signIn,
        name: 'useSignInLink',
        path: '/api/links/use',
        summary: 'Signs in by a code',
        input: linkSignInSchema,
      },
      ({ session, userAgent, input }) => accounts.useLink(input.code, { held: session, userAgent }),
    ),
    route(
      {
        ...me,
        name: 'listDevices',
        method: 'get',
        path: `${ME}/devices`,
        summary: 'Who is signed in',
        returns: 'Device[]',
      },
      ({ session }) => accounts.devices(session),
    ),
    route(
      {
        ...me,
        name: 'signOut',
        method: 'delete',
        path: `${ME}/devices/:id`,
        summary: "Revokes a device's token, and closes its sockets",
        returns: 'Nothing',
      },
      ({ player, id }) => accounts.signOut(player, id),
    ),
  ];
}
