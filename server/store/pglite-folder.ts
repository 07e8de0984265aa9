/** PGlite's files: synced to disk, and closed to other users. By itself PGlite sees to neither. */
import { existsSync, fsyncSync } from 'node:fs';
import { chmod, lstat, mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The major version of the Postgres inside PGlite, which opens no other's files. */
export const POSTGRES_MAJOR = 19;
const OTHERS = 0o077;
/** Windows cannot sync a folder, and journals its entries anyway. */
const SYNCS_FOLDERS = process.platform !== 'win32';

/** The parts of Emscripten's file system that are changed here. They are not public, so PGlite's version is pinned. */
interface Emscripten {
  FS: { isDir(mode: number): boolean };
  NODEFS: {
    tryFSOperation(operation: () => void): void;
    doSetAttr(target: unknown, node: unknown, attributes: { mode?: number | undefined }, ...calls: unknown[]): void;
    node_ops: { mknod(parent: unknown, name: string, mode: number, device: number): unknown };
    stream_ops: { fsync?(stream: { nfd: number; node: { mode: number } }): number };
  };
}

function syncAndKeepPrivate({ FS, NODEFS }: Emscripten): void {
  const { doSetAttr, node_ops: nodes } = NODEFS;
  const { mknod } = nodes;
  nodes.mknod = (parent, name, mode, device) => mknod(parent, name, mode & ~OTHERS, device);
  NODEFS.doSetAttr = (target, node, { mode, ...rest }, ...calls) =>
    doSetAttr(target, node, { ...rest, mode: mode && mode & ~OTHERS }, ...calls);
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (SYNCS_FOLDERS || !FS.isDir(node.mode)) NODEFS.tryFSOperation(() => fsyncSync(nfd));
    return 0;
  };
}

class SafeFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts: options } = await super.init(...args);
    const amend = (module: unknown): void => syncAndKeepPrivate(module as Emscripten);
    return { emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), amend] } };
  }
}

/** `-F` turns syncing off, and the usual method, `fdatasync`, does nothing under Emscripten. */
const SYNCING = [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'];

export const databaseIn = (dataDir: string): string => join(dataDir, 'postgres');

async function allOf(folder: string): Promise<string[]> {
  return [folder, ...(await readdir(folder, { recursive: true })).map((name) => join(folder, name))];
}

async function sync(path: string): Promise<void> {
  const isFolder = (await lstat(path)).isDirectory();
  if (isFolder && !SYNCS_FOLDERS) return;
  const file = await open(path, isFolder ? 'r' : 'r+');
  await file.sync().finally(() => file.close());
}

/** A new database is made aside and then moved in, so that a first start that is cut short leaves nothing broken. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await (await PGlite.create({ fs: new SafeFS(draft) })).close();
  for (const path of await allOf(draft)) await sync(path);
  await rename(draft, folder);
  await sync(dirname(folder));
}

export async function openFolder(dataDir: string): Promise<PGlite> {
  const folder = databaseIn(dataDir);
  if (!existsSync(folder)) await create(folder);
  // Without this file PGlite would take the folder for a new one, and write over what is there.
  if (!existsSync(join(folder, 'PG_VERSION'))) throw new Error('its file postgres/PG_VERSION is missing');
  return PGlite.create({ fs: new SafeFS(folder), startParams: SYNCING });
}

/** The major version of the Postgres that wrote the database, if there is one and it says. */
export async function majorVersionIn(dataDir: string): Promise<number | undefined> {
  return Number(await readFile(join(databaseIn(dataDir), 'PG_VERSION'), 'utf8').catch(() => '')) || undefined;
}

/** Takes away what an earlier release, or a copy, let other users do. DATA_DIR may hold more, so it stays readable. */
export async function closeToOthers(dataDir: string): Promise<void> {
  if (process.platform === 'win32') return;
  const withdraw = async (path: string, rights: number): Promise<void> => {
    const entry = await lstat(path);
    const isShared = entry.mode & 0o1000;
    const isOwn = entry.uid === process.getuid?.() || process.getuid?.() === 0;
    if (entry.mode & rights && isOwn && !isShared && !entry.isSymbolicLink()) await chmod(path, entry.mode & ~rights);
  };
  const folder = databaseIn(dataDir);
  await withdraw(dataDir, 0o022);
  if (existsSync(folder)) await Promise.all((await allOf(folder)).map((path) => withdraw(path, OTHERS)));
}
