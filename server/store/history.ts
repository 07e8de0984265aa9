import { and, arrayContains, desc, eq, exists, lt, not, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { MissionId } from '../../client-sdk/protocol/index.ts';
import type { Database, Orm } from './database.ts';
import { LISTED_COLUMNS } from './matches.ts';
import type { ListedMatch, Status } from './records.ts';
import { matches, participants } from './schema.ts';

export interface HistoryQuery {
  status?: Status | undefined;
  mission?: MissionId | undefined;
  /** Matches in which this player has a seat. */
  player?: string | undefined;
  /** Matches that this player hosts or has a seat in. Only with it are private matches listed. */
  member?: string | undefined;
  toMove?: string | undefined;
  /** Matches older than the one with this number. */
  before?: number | undefined;
  limit: number;
}

function seatedIn(orm: Orm, player: string): SQL {
  const other = alias(participants, 'other');
  const seated = and(eq(other.match, matches.number), eq(other.player, player), other.seated.getSQL());
  return exists(orm.select({ match: other.match }).from(other).where(seated));
}

/** Newest first. Each page is a walk down one index from `before`, so its cost does not grow with the history. */
export function listMatches(db: Database, query: HistoryQuery): Promise<(ListedMatch & { number: number })[]> {
  const { status, mission, player, member, toMove, before, limit } = query;
  const participant = member ?? player;
  const number = participant === undefined ? matches.number : participants.match;
  return db.query((orm) => {
    const all = orm
      .select({ ...LISTED_COLUMNS, number: matches.number })
      .from(matches)
      .$dynamic();
    const theirs = (id: string): SQL | undefined =>
      and(eq(participants.match, matches.number), eq(participants.player, id));
    if (participant !== undefined) all.innerJoin(participants, theirs(participant));
    const conditions = and(
      member === undefined ? not(matches.private) : undefined,
      status && eq(matches.status, status),
      mission && eq(matches.mission, mission),
      player === undefined ? undefined : seatedIn(orm, player),
      toMove === undefined ? undefined : and(eq(matches.status, 'live'), arrayContains(matches.toMove, [toMove])),
      // Postgres does not carry a bound across a join, so each side gets its own.
      before === undefined ? undefined : and(lt(number, before), lt(matches.number, before)),
    );
    return all.where(conditions).orderBy(desc(number)).limit(limit);
  });
}
