import { once } from 'node:events';
import { readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { sha256 } from '../secrets.ts';

const STALE_MS = 30_000;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export class FolderInUse extends Error {}

function inUse(folder: string, by: string): Error {
  return new FolderInUse(`DATA_DIR ${folder} is in use by ${by}. Stop it, choose another folder, or set DATABASE_URL.`);
}

async function answers(path: string): Promise<boolean> {
  const probe = connect(path);
  return once(probe, 'connect')
    .then(() => true)
    .catch(() => false)
    .finally(() => probe.destroy());
}

async function socketPath(folder: string): Promise<string> {
  const name = `hellfire-${sha256(await realpath(folder)).slice(0, 24)}`;
  if (process.platform === 'linux') return `\0${name}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  // Elsewhere a socket is a file, which outlives a killed process.
  const path = join(tmpdir(), name);
  if (!(await answers(path))) await rm(path, { force: true });
  return path;
}

/** The system holds a socket's name while its process lives, even paused, and frees it the moment that it dies. */
async function lockOnThisMachine(folder: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(await socketPath(folder)), 'listening');
    return server;
  } catch (error) {
    throw codeOf(error) === 'EADDRINUSE' ? inUse(folder, 'another Hellfire process') : error;
  }
}

/** Containers can share a folder without sharing sockets, so they see a lock file, which lapses unless it is renewed. */
async function lockAcrossMachines(folder: string): Promise<() => Promise<void>> {
  const lockfilePath = join(folder, 'lock');
  const holderPath = join(folder, 'lock-holder');
  const holder = await readFile(holderPath, 'utf8').catch(() => 'another machine');
  if (holder === hostname()) await rm(lockfilePath, { recursive: true, force: true });
  try {
    const unlock = await lockfile.lock(folder, { lockfilePath, stale: STALE_MS });
    await writeFile(holderPath, hostname(), { mode: 0o600 });
    return unlock;
  } catch (error) {
    throw codeOf(error) === 'ELOCKED' ? inUse(folder, `${holder}, or was within ${STALE_MS / 1000} s`) : error;
  }
}

/** Two processes on one PGlite folder lose rows in silence. Returns the function that unlocks it. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const server = await lockOnThisMachine(folder);
  const free = async (): Promise<void> => void (await once(server.close(), 'close'));
  try {
    const unlock = await lockAcrossMachines(folder);
    return () => unlock().finally(free);
  } catch (error) {
    await free();
    throw error;
  }
}
