/** What a host can do about those who watch. */
import { LIMITS, Refused, type Restriction, type Spectator } from '../../client-sdk/protocol/index.ts';
import { requireAccount } from '../players/index.ts';
import { findPlayers, type MatchRecord, playerOf } from '../store/index.ts';
import { admitting, isMember } from './access.ts';
import { isId } from './secrets.ts';
import type { StoredMatch } from './stored-match.ts';

/** Those who watch under a name, and those who are restricted. */
export async function spectatorsOf({ context, audience, record }: StoredMatch): Promise<Spectator[]> {
  const players = await findPlayers(context.db, [...audience.named, ...Object.keys(record.restricted)]);
  return players
    .filter((player) => !isMember(record, player))
    .map((player) => ({ player, restriction: record.restricted[player.id] ?? null }));
}

/** Whoever a host deals with in a private match can still watch it, unless they are removed. */
export function withRestriction(
  { restricted: old, keys }: MatchRecord,
  id: string,
  restriction: Restriction | null,
): Pick<MatchRecord, 'restricted' | 'keys'> {
  const { [id]: before, ...others } = old;
  const limit = LIMITS.spectators;
  if (Object.keys(others).length >= limit) {
    throw new Refused('forbidden', `${limit} spectators are restricted, which is the limit.`, { limit });
  }
  const restricted = restriction ? { ...others, [id]: restriction } : others;
  return { restricted, keys: keys && (restriction || before) ? admitting(keys, [id]) : keys };
}

export async function restrict(match: StoredMatch, who: string, restriction: Restriction | null): Promise<void> {
  const { context, audience, record } = match;
  if (!isId(who)) throw new Refused('not-found', 'A spectator is named by their id.');
  const player = playerOf(await requireAccount(context.db, who));
  if (isMember(record, player)) throw new Refused('forbidden', `${player.name} is not a spectator.`);
  const changes = withRestriction(record, player.id, restriction);
  await match.change(changes);
  audience.tell((listener) => listener.access?.());
  audience.tell((listener) => listener.info?.());
}
