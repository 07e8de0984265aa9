import {
  commitmentOf,
  DICE_SCHEME,
  type DiceRecord,
  type MatchInfo,
  type MatchSummary,
  type Player,
  Refused,
} from '../../client-sdk/protocol/index.ts';
import type { ListedMatch, MatchRecord } from '../store/index.ts';
import type { Caller } from './api.ts';
import { waitsOn } from './listing.ts';
import { entropyOf, needsConfirming, seatOf } from './lobby.ts';
import { noSuchMatch } from './refusals.ts';
import { sameKey } from './secrets.ts';

/** Whether the player hosts the match or has a seat in it. */
export function isMember(match: ListedMatch, player: Player | null): boolean {
  return match.host.id === player?.id || seatOf(match.seats, player) !== null;
}

export function maySit(record: MatchRecord, { player, key }: Caller): boolean {
  return !record.keys || isMember(record, player) || sameKey(key, record.keys.seat);
}

export function admit(record: MatchRecord, caller: Caller): void {
  if (record.keys && !maySit(record, caller) && !sameKey(caller.key, record.keys.watch)) throw noSuchMatch();
  if (caller.player && record.restricted[caller.player.id] === 'removed') {
    throw new Refused('forbidden', 'The host has removed you from this match.');
  }
}

export function diceOf({ secret, renewals, status, lobby }: MatchRecord): DiceRecord {
  return {
    scheme: DICE_SCHEME,
    commitment: commitmentOf(secret),
    entropy: status === 'open' ? [] : entropyOf(lobby),
    secret: status === 'finished' ? secret : null,
    ...(status === 'finished' && renewals.length > 0 && { renewals }),
  };
}

export function summaryOf(match: ListedMatch, player: Player | null): MatchSummary {
  const { id, mission, status, host, clock, seats } = match;
  const { turn, waitingFor, result, finishedAt } = match.progress;
  const seat = seatOf(seats, player);
  const awaits = seat === null ? [] : waitsOn(match, seat).map(({ kind }) => kind);
  return {
    id,
    mission,
    status,
    private: match.private,
    host,
    clock,
    seats,
    turn,
    waitingFor,
    yourMove: seat !== null && waitingFor.includes(seat),
    ...(awaits.length > 0 && { awaits }),
    result,
    createdAt: match.createdAt.toISOString(),
    finishedAt,
  };
}

export function infoOf(record: MatchRecord, player: Player | null): MatchInfo {
  const { lobby, keys } = record;
  return Object.assign(summaryOf(record, player), {
    options: lobby.options,
    pace: lobby.pace,
    seat: seatOf(record.seats, player),
    armies: lobby.armies,
    ...(lobby.units && { units: lobby.units }),
    lists: lobby.lists,
    needsConfirming: needsConfirming(lobby),
    dice: diceOf(record),
    finalHash: record.progress.finalHash,
    keys: keys && (isMember(record, player) ? keys : { watch: keys.watch }),
    rematch: record.rematch,
  });
}

/** Damaged JSON may still parse. */
export const isWhole = ({ host, clock, seats, progress }: ListedMatch): boolean =>
  Boolean(
    host?.id && clock?.type && Array.isArray(seats) && seats.every(Boolean) && Array.isArray(progress?.waitingFor),
  );
