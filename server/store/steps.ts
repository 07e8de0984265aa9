import { and, desc, eq, gt, isNotNull, lt } from 'drizzle-orm';
import type { View } from '../../client-sdk/protocol/index.ts';
import type { Database } from './database.ts';
import { firstView } from './matches.ts';
import { snapshots, steps } from './schema.ts';

/** Each step's JSON, in order. */
export async function stepsAfter(db: Database, match: string, seq: number, limit?: number): Promise<string[]> {
  const rows = await db.query((orm) => {
    const later = and(eq(steps.match, match), gt(steps.seq, seq));
    const query = orm.select({ body: steps.body }).from(steps).where(later).orderBy(steps.seq);
    return limit === undefined ? query : query.limit(limit);
  });
  return rows.map(({ body }) => body);
}

export async function lastStep(db: Database, match: string): Promise<{ hash: string; at: Date } | undefined> {
  const [last] = await db.query((orm) =>
    orm
      .select({ hash: steps.hash, at: steps.at })
      .from(steps)
      .where(eq(steps.match, match))
      .orderBy(desc(steps.seq))
      .limit(1),
  );
  return last;
}

/** Each accepted order's retry key, with the step that it made. */
export async function retryKeys(db: Database, match: string): Promise<Map<string, number>> {
  const rows = await db.query((orm) =>
    orm
      .select({ key: steps.retryKey, seq: steps.seq })
      .from(steps)
      .where(and(eq(steps.match, match), isNotNull(steps.retryKey))),
  );
  return new Map(rows.map(({ key, seq }) => [key as string, seq]));
}

/** The latest snapshot, or else the first view. */
export async function latestSnapshot(db: Database, match: string): Promise<View> {
  const [row] = await db.query((orm) =>
    orm.select({ view: snapshots.view }).from(snapshots).where(eq(snapshots.match, match)),
  );
  return row?.view ?? firstView(db, match);
}

/** It needs no grant: a committed view is true whoever stores it. */
export async function saveSnapshot(db: Database, match: string, view: View): Promise<void> {
  const { seq } = view;
  await db.query((orm) =>
    orm
      .insert(snapshots)
      .values({ match, seq, view })
      .onConflictDoUpdate({ target: snapshots.match, set: { seq, view }, setWhere: lt(snapshots.seq, seq) }),
  );
}
