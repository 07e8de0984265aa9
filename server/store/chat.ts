import { and, desc, eq, max, sql } from 'drizzle-orm';
import type { ChatChannel } from '../../client-sdk/protocol/index.ts';
import type { Database } from './database.ts';
import { granted } from './matches.ts';
import type { Grant, StoredLine } from './records.ts';
import { chat, matches } from './schema.ts';

/** A line whose write failed was never announced, so the next one takes its id and its place. */
export async function saveLine(db: Database, grant: Grant, line: StoredLine): Promise<boolean> {
  const { id, channel } = line;
  const rows = await db.query((orm) =>
    orm
      .insert(chat)
      .select(
        sql`select id, ${id}::int, ${channel}, ${JSON.stringify(line)} from ${matches} where ${granted(grant)} for share`,
      )
      .onConflictDoUpdate({ target: [chat.match, chat.id], set: { channel, line } })
      .returning({ id: chat.id }),
  );
  return rows.length > 0;
}

export async function lastLineId(db: Database, match: string): Promise<number> {
  const [row] = await db.query((orm) =>
    orm
      .select({ id: max(chat.id) })
      .from(chat)
      .where(eq(chat.match, match)),
  );
  return row?.id ?? 0;
}

export async function latestLines(
  db: Database,
  match: string,
  channel: ChatChannel,
  limit: number,
): Promise<StoredLine[]> {
  const rows = await db.query((orm) =>
    orm
      .select({ line: chat.line })
      .from(chat)
      .where(and(eq(chat.match, match), eq(chat.channel, channel)))
      .orderBy(desc(chat.id))
      .limit(limit),
  );
  return rows.map(({ line }) => line);
}
