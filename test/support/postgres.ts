import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { Daemon, freePort, until } from './daemon.ts';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function program(name: string) {
  const newest = existsSync(DEBIAN) ? Math.max(...readdirSync(DEBIAN).map(Number)) : 0;
  return newest > 0 ? join(DEBIAN, `${newest}`, 'bin', name) : name;
}

/** Postgres refuses to run as root. */
export function account() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function sqlAt(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  client.on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A new, empty database on the server at `url`. */
export async function createDatabase(url: string) {
  const name = `hellfire_${randomBytes(6).toString('hex')}`;
  await sqlAt(url, `create database ${name}`);
  return {
    url: Object.assign(new URL(url), { pathname: `/${name}` }).href,
    drop: () => sqlAt(url, `drop database ${name} with (force)`),
  };
}

/** A Postgres server of its own, on a free loopback port, with default durability. */
export async function startPostgres() {
  const folder = await mkdtemp(join(tmpdir(), 'hellfire-postgres-'));
  const user = account();
  if (user) await chown(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const initdb = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
  await promisify(execFile)(program('initdb'), initdb, options);

  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const args = ['-D', folder, '-p', `${port}`, '-h', '127.0.0.1', '-k', ''];
  const daemon = new Daemon(program('postgres'), args, options, 'SIGQUIT');
  const start = async () => {
    await daemon.start(() => daemon.output.length > 0);
    await until('Postgres', () => sqlAt(url, 'select'));
  };
  await start();
  return {
    url,
    port,
    program,
    start,
    stop: () => daemon.stop('SIGINT'),
    /** Stops it with no checkpoint, so that it has to recover from its log. */
    crash: () => daemon.stop('SIGQUIT'),
    async close() {
      await daemon.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
