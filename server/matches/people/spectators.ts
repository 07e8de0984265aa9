/** What a host can do about those who watch. */
import { LIMITS, Refused, type Restriction, type Spectator } from '../../../client-sdk/protocol/index.ts';
import { requireAccount } from '../../players/index.ts';
import { isId } from '../../secrets.ts';
import { findMatch, findPlayers, type MatchRecord, playerOf, reviseMatch } from '../../store/index.ts';
import type { StoredMatch } from '../live/stored-match.ts';
import { admitting, isMember, newKeys } from './access.ts';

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

/** A rematch that has been made already has the same keys and the same audience. */
async function removeFromRematches(
  { context, record }: StoredMatch,
  id: string,
  keys: MatchRecord['keys'],
): Promise<void> {
  const { db, announcements } = context;
  for (let next = record.rematch; next; next = (await findMatch(db, next))?.rematch ?? null) {
    await reviseMatch(db, next, (match) => ({
      ...match,
      restricted: { ...match.restricted, [id]: 'removed' },
      keys: keys && match.keys?.watch === record.keys?.watch ? admitting(keys, match.keys?.admitted ?? []) : match.keys,
    }));
  }
  if (record.rematch) await announcements.catchUp();
}

export async function restrict(match: StoredMatch, who: string, restriction: Restriction | null): Promise<void> {
  const { context, audience, record } = match;
  if (!isId(who)) throw new Refused('not-found', 'A spectator is named by their id.');
  const player = playerOf(await requireAccount(context.db, who));
  if (isMember(record, player)) throw new Refused('forbidden', `${player.name} is not a spectator.`);
  const changes = withRestriction(record, player.id, restriction);
  if (restriction === 'removed' && record.restricted[player.id] !== 'removed') {
    // They could come back with their link under another name, or none. All who are here under a name can stay.
    const company = [...audience.named, ...record.seats.flatMap((seat) => seat.player?.id ?? [])];
    changes.keys &&= admitting({ ...changes.keys, ...newKeys() }, company);
    await removeFromRematches(match, player.id, changes.keys);
  }
  await match.change(changes);
  audience.tell((listener) => listener.access?.());
  audience.tell((listener) => listener.info?.());
}
