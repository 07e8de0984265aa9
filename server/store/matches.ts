import { and, eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { View } from '../../client-sdk/protocol/index.ts';
import type { Database, Orm } from './database.ts';
import type { Grant, MatchRecord } from './records.ts';
import { matches } from './schema.ts';

export const LISTED_COLUMNS = {
  id: matches.id,
  mission: matches.mission,
  status: matches.status,
  private: matches.private,
  host: matches.host,
  clock: matches.clock,
  seats: matches.seats,
  progress: matches.progress,
  createdAt: matches.createdAt,
};

export const RECORD_COLUMNS = {
  ...LISTED_COLUMNS,
  lobby: matches.lobby,
  keys: matches.keys,
  secret: matches.secret,
  rematch: matches.rematch,
  rules: matches.rules,
  changedAt: matches.changedAt,
};

export const granted = ({ id, epoch }: Grant): SQL | undefined => and(eq(matches.id, id), eq(matches.epoch, epoch));

/** Makes `participants` follow a write that returns the match's number, in the same statement. */
async function withParticipants(db: Database, record: MatchRecord, write: (orm: Orm) => SQLWrapper): Promise<boolean> {
  const seated = record.seats.flatMap(({ player }) => (player ? [player.id] : []));
  const everyone = sql`${sql.param([...new Set([record.host.id, ...seated])])}::text[]`;
  const written = await db.query((orm) =>
    orm.execute(sql`
      with written as (${write(orm).getSQL()}),
      departed as (delete from participants where match = (select number from written) and player <> all(${everyone}))
      insert into participants (player, match, seated)
      select player, number, player = any(${sql.param(seated)}::text[]) from written, unnest(${everyone}) as player
      on conflict (player, match) do update set seated = excluded.seated
      returning player`),
  );
  return (written as { rows: unknown[] }).rows.length > 0;
}

export async function insertMatch(db: Database, record: MatchRecord, first: View, wakeAt: Date): Promise<void> {
  const downtimeMs = sql`(select downtime_ms from uptime)`;
  await withParticipants(db, record, (orm) =>
    orm
      .insert(matches)
      .values({ ...record, first, wakeAt, downtimeMs })
      .returning({ number: matches.number }),
  );
}

/** This and the other writes under a grant return whether the grant still held. */
export function saveLobby(db: Database, grant: Grant, record: MatchRecord, first: View): Promise<boolean> {
  const { seats, lobby, rules, changedAt } = record;
  return withParticipants(db, record, (orm) =>
    orm
      .update(matches)
      .set({ seats, lobby, rules, changedAt, first })
      .where(granted(grant))
      .returning({ number: matches.number }),
  );
}

export async function saveRematch(db: Database, grant: Grant, rematch: string): Promise<boolean> {
  const rows = await db.query((orm) =>
    orm.update(matches).set({ rematch }).where(granted(grant)).returning({ id: matches.id }),
  );
  return rows.length > 0;
}

export async function findMatch(db: Database, id: string): Promise<MatchRecord | undefined> {
  const [record] = await db.query((orm) => orm.select(RECORD_COLUMNS).from(matches).where(eq(matches.id, id)));
  return record;
}

export async function firstView(db: Database, id: string): Promise<View> {
  const [row] = await db.query((orm) => orm.select({ first: matches.first }).from(matches).where(eq(matches.id, id)));
  if (!row) throw new Error(`Match ${id} has gone from the database`);
  return row.first;
}
