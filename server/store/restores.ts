/**
 * A database that has come out of a backup holds dice that its players may have seen, and secrets that may have been
 * published. It is told from the original by a mark that no copy keeps.
 */
import type { Database, Statement } from './database.ts';
import { endLapsedLeases } from './ownership.ts';

/** A dump is loaded by other transactions, a copy has newer files ($1), and a recovery starts another timeline. */
const markOf = (transaction: string): string => `concat_ws(' ',
  (select system_identifier from pg_control_system()), (select timeline_id from pg_control_checkpoint()),
  (select oid from pg_database where datname = current_database()), ${transaction}, $1::float8)`;

/**
 * Earlier releases left no mark. Their database is a copy if a match is older than its files, or if rows that are
 * never written together were: a player and the first migration, or two steps of a match.
 */
const IS_COPY: Statement = {
  name: 'is-copy',
  text: `
    select coalesce(
      (select mark <> ${markOf('xmin')} from origin),
      exists (
        select from matches where status <> 'finished' and (
          created_at < to_timestamp($1::float8 / 1000)
          or (select xmin from drizzle.__drizzle_migrations order by id limit 1) = any(array(select xmin from players))
          or (select count(*) > count(distinct steps.xmin::text) from steps where match = id and seq <= 2)
        )
      )
    ) as copy`,
};

/** The epochs leap past any that were granted after the backup was made. */
const MARK: Statement = {
  name: 'mark-origin',
  text: `
    with marked as (
      insert into origin (mark) values (${markOf('txid_current() % 4294967296')})
      on conflict (id) do update set mark = excluded.mark
    )
    update matches set restored = true, epoch = epoch + 10000 where $2 and status <> 'finished'
    returning id`,
};

/** If the database is a copy, flags each unfinished match for fresh dice, and ends every lease. Returns how many. */
export async function noticeRestore(db: Database): Promise<number> {
  const files = await db.stampFiles();
  const [{ copy = false } = {}] = await db.run<{ copy: boolean }>(IS_COPY, [files?.found ?? null]);
  if (copy) await endLapsedLeases(db, 0);
  return (await db.run(MARK, [files?.left ?? null, copy])).length;
}
