import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { accepts, Daemon, freePort } from '../support/daemon.ts';
import { sqlAt, startPostgres } from '../support/postgres.ts';
import { startRedis } from '../support/redis.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const read = (path: string) => readFile(join(ROOT, path), 'utf8');

/** The built `hellfire serve` as a process of its own, on a free loopback port. It has no settings but these. */
export async function serverProcess(settings: Record<string, string>) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = { PATH: process.env.PATH, ...settings, HOST: '127.0.0.1', PORT: `${port}` };
  const daemon = new Daemon(process.execPath, ['dist/server/cli/main.js', 'serve'], { cwd: ROOT, env });
  const health = async () => (await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(2000) })).status;
  return { port, url, daemon, health, start: () => daemon.start(async () => (await health()) === 200) };
}

/** nginx on the shipped configuration, with only its addresses and scratch paths changed. */
async function startProxy(addresses: Record<string, string>) {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), 'hellfire-nginx-'));
  await chmod(folder, 0o755);
  let conf = await read('deploy/nginx.conf');
  const changes = {
    ...addresses,
    'from 172.28.40.1;': 'from ::1;',
    'listen 8080': `listen 127.0.0.1:${port}`,
    '/tmp/': `${folder}/`,
  };
  for (const [shipped, local] of Object.entries(changes)) {
    if (!conf.includes(shipped)) throw new Error(`deploy/nginx.conf does not mention ${shipped}`);
    conf = conf.replaceAll(shipped, local);
  }
  const outside = conf.match(/\b(?!127\.0\.0\.1\b)\d+(\.\d+){3}\b/);
  if (outside) throw new Error(`deploy/nginx.conf names ${outside[0]}, which is no server in docker-compose.yml`);
  await writeFile(join(folder, 'nginx.conf'), conf);
  const args = ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf', '-g', 'daemon off;'];
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const daemon = new Daemon('nginx', args, { env }, 'SIGTERM');
  await daemon.start(() => accepts(port));
  return { port, close: () => daemon.stop().then(() => rm(folder, { recursive: true, force: true })) };
}

/** What docker-compose.yml describes, as plain processes on loopback. The servers start together on an empty database. */
export async function startTopology(settings: Record<string, string> = {}) {
  const { services } = parse(await read('docker-compose.yml'), { merge: true });
  const described = [services['server-a'], services['server-b']];
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const local = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis.url,
    TRUSTED_PROXIES: 'loopback',
    PGPASSWORD: '',
    PROXY_LISTEN: '',
  };
  const servers = await Promise.all(
    described.map(async ({ environment }) => ({
      address: environment.PUBLIC_ADDRESS,
      ...(await serverProcess({ ...environment, ...local, ...settings })),
    })),
  );
  const closeBehindProxy = async () => {
    await Promise.all(servers.map(({ daemon }) => daemon.stop()));
    await Promise.all([postgres.close(), redis.close()]);
  };
  const addresses = described.map(({ networks }, n) => [
    `${networks.default.ipv4_address}:2567`,
    `127.0.0.1:${servers[n].port}`,
  ]);
  const proxy = await Promise.all(servers.map((server) => server.start()))
    .then(() => startProxy(Object.fromEntries(addresses)))
    .catch((error) => closeBehindProxy().then(() => Promise.reject(error)));

  return {
    url: `http://127.0.0.1:${proxy.port}`,
    port: proxy.port,
    postgres,
    redis,
    servers,
    async ownerOf(match: string) {
      const text = 'select address from matches join processes on processes.id = owner where matches.id = $1';
      const [row] = await sqlAt(postgres.url, text, [match]);
      return servers.find(({ address }) => address === row?.address);
    },
    close: () => proxy.close().then(closeBehindProxy),
  };
}

export type Topology = Awaited<ReturnType<typeof startTopology>>;
