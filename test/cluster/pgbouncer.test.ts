import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/store/index.ts';
import { logger } from '../store/rows.ts';
import { accepts, Daemon, freePort } from '../support/daemon.ts';
import { account, sqlAt, startPostgres } from '../support/postgres.ts';
import { autoplay, startTestServer } from '../support/server.ts';

async function startPgBouncer(postgres, mode) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'hellfire-pgbouncer-'));
  chmodSync(folder, 0o755);
  const settings = `[databases]
postgres = host=127.0.0.1 port=${postgres.port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
server_round_robin = 1
default_pool_size = 40
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const daemon = new Daemon('pgbouncer', ['pgbouncer.ini'], { ...account(), cwd: folder, env });
  await daemon.start(() => accepts(port));
  onTestFinished(() => daemon.stop().then(() => rmSync(folder, { recursive: true })));
  return `postgres://postgres@127.0.0.1:${port}/postgres`;
}

test.each(['transaction', 'session'])(
  'behind PgBouncer in %s mode, no lock stays, statements time out, and a match is played',
  async (mode) => {
    const postgres = await startPostgres();
    onTestFinished(postgres.close);
    const databaseUrl = await startPgBouncer(postgres, mode);

    const [db, ...others] = await Promise.all([1, 2, 3].map(() => openDatabase({ databaseUrl, logger })));
    expect(await sqlAt(postgres.url, `select from pg_locks where locktype = 'advisory'`)).toEqual([]);
    const slow = Array.from({ length: 6 }, () =>
      db.execute(() => sql`select pg_sleep(20)`).catch(({ message }) => message),
    );
    for (const message of await Promise.all(slow)) expect(message).toMatch(/too busy/);
    await Promise.all([db, ...others].map((each) => each.close()));

    const server = await startTestServer({ DATABASE_URL: databaseUrl });
    onTestFinished(server.close);
    const { seats } = await server.table({ mission: 'firefight' });
    await Promise.all(seats.map((seat) => autoplay(seat)));
    expect(server.log.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  },
);
