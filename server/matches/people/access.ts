/** Who may watch a match, and who may sit in it. */
import { LIMITS, type Player, Refused, type Restriction } from '../../../client-sdk/protocol/index.ts';
import { newKey, sameKey } from '../../secrets.ts';
import type { ListedMatch, MatchRecord } from '../../store/index.ts';
import type { Caller } from '../api.ts';
import { seatOf } from '../lobby/lobby.ts';
import { noSuchMatch } from '../refusals.ts';

type Keys = NonNullable<MatchRecord['keys']>;

export const newKeys = (): Keys => ({ seat: newKey(), watch: newKey() });

export function admitting(keys: Keys, players: readonly string[]): Keys {
  return { ...keys, admitted: [...new Set([...players, ...(keys.admitted ?? [])])].slice(0, 2 * LIMITS.spectators) };
}

/** Whether the player hosts the match or has a seat in it. */
export function isMember(match: ListedMatch, player: Player | null): boolean {
  return match.host.id === player?.id || seatOf(match.seats, player) !== null;
}

export function restrictionOf(record: MatchRecord, player: Player | null): Restriction | undefined {
  const restriction = player ? record.restricted[player.id] : undefined;
  return restriction && !isMember(record, player) ? restriction : undefined;
}

function isInvited(record: MatchRecord, { player, key }: Caller): boolean {
  return !record.keys || isMember(record, player) || sameKey(key, record.keys.seat);
}

export function admit(record: MatchRecord, caller: Caller): void {
  const { player, key } = caller;
  if (restrictionOf(record, player) === 'removed') {
    throw new Refused('forbidden', 'The host has removed you from this match.');
  }
  if (!record.keys || isInvited(record, caller) || sameKey(key, record.keys.watch)) return;
  if (!player || !record.keys.admitted?.includes(player.id)) throw noSuchMatch();
}

/** For a caller who has been admitted. */
export function requireMaySit(record: MatchRecord, caller: Caller): void {
  if (restrictionOf(record, caller.player)) {
    throw new Refused('forbidden', 'The host lets you watch this match, but not take a seat.');
  }
  if (!isInvited(record, caller)) throw new Refused('forbidden', 'This link lets you watch, but not take a seat.');
}
