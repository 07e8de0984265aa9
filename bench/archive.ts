import { createHash } from 'node:crypto';
import type { Client } from '../client-sdk/index.ts';
import { sqlAt } from '../test/support/postgres.ts';
import { range } from './numbers.ts';
import type { Recording } from './recording.ts';
import { Rerun } from './rerun.ts';
import type { Hellfire } from './servers.ts';

/** One stored match in this many is a whole game. The rest were conceded early, or they would fill the disk. */
const WHOLE_EVERY = 100;
const ORDERS_BEFORE_CONCEDING = 3;
const MATCHES_PER_PLAYER = 20;

const COPIED =
  'mission, status, private, host, clock, seats, progress, lobby, occupants, first, first_seats, secret, rules, created_at, changed_at';

const idOf = (copy: number): string => createHash('sha256').update(`${copy}`).digest('hex').slice(0, 16);

/** A history of finished Firefights. */
export interface Archive {
  /** Has a seat in every whole game. */
  player: Client;
  wholeGames: string[];
}

/** Plays a whole game and a short one on the server, then copies their rows until there are `size` matches. */
export async function fillArchive(server: Hellfire, game: Recording, size: number): Promise<Archive> {
  const sql = (text: string): Promise<unknown[]> => sqlAt(server.databaseUrl, text);
  const [whole, short] = (await Rerun.start(server, [game, game])) as [Rerun, Rerun];
  await whole.finish();
  await short.play(ORDERS_BEFORE_CONCEDING);
  await short.concede();

  const copies = range(size - 2);
  await sqlAt(
    server.databaseUrl,
    'create table copies as select * from unnest($1::text[], $2::text[]) with ordinality as copy (id, original, place)',
    [copies.map(idOf), copies.map((copy) => (copy % WHOLE_EVERY === 0 ? whole.id : short.id))],
  );
  await sql(`
    insert into matches (id, ${COPIED})
    select copies.id, ${COPIED} from copies join matches on matches.id = original order by place;

    insert into participants (player, match, seated)
    select case when original = '${whole.id}' then player else player || place / ${MATCHES_PER_PLAYER} end, copy.number, seated
    from copies
    join matches as copy using (id)
    join matches as source on source.id = original
    join participants on match = source.number;

    insert into steps (match, seq, body, hash, retry_key)
    select id, seq, body, hash, retry_key from copies join steps on match = original order by place, seq;

    insert into snapshots (match, seq, view) select id, seq, view from copies join snapshots on match = original;

    drop table copies;
    analyze`);
  await sql('checkpoint');
  return { player: whole.players[0]!, wholeGames: copies.filter((copy) => copy % WHOLE_EVERY === 0).map(idOf) };
}
