import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../browser/chromium.ts';
import { accepts, Daemon, freePort } from '../support/daemon.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
// What npm tells its scripts would point a nested npm back at this checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name)));
let scratch;

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;

async function pack(folder) {
  const destination = await mkdtemp(join(scratch, 'packed-'));
  await run(folder, 'npm', 'pack', '--pack-destination', destination);
  return join(destination, (await readdir(destination))[0]);
}

async function installInEmptyFolder(...source) {
  const folder = await mkdtemp(join(scratch, 'project-'));
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...source);
  return folder;
}

/** Runs what `npx hellfire` would, but as a child of this process, so that it can be stopped. */
async function serve(cwd, settings = {}) {
  const port = await freePort();
  const options = { cwd, env: { ...env, ...settings, PORT: `${port}` } };
  const daemon = new Daemon(join(cwd, 'node_modules/.bin/hellfire'), ['serve'], options);
  await daemon.start(() => accepts(port));
  return { url: `http://127.0.0.1:${port}`, stop: () => daemon.stop('SIGTERM') };
}

const installed = {};

beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'hellfire-packages-'));
  installed.tarball = await installInEmptyFolder(await pack(ROOT));
  installed['git URL'] = await installInEmptyFolder('--allow-git=root', `git+${pathToFileURL(ROOT)}`);
});

afterAll(() => rm(scratch, { recursive: true, force: true }));

describe.each(['tarball', 'git URL'])('the server, installed from a %s', (source) => {
  test('plays the demo', async () => {
    expect(await run(installed[source], 'npx', 'hellfire', 'demo')).toMatch(/Victory for|A draw/);
  });

  test('migrates its database and serves the browser table', async () => {
    const server = await serve(installed[source]);
    try {
      expect((await (await fetch(`${server.url}/api/matches`)).json()).matches).toEqual([]);
      expect(await (await fetch(`${server.url}/api/reference`)).text()).toContain('<title>Hellfire API');
      const [, script] = (await (await fetch(server.url)).text()).match(/src="([^"]+\.js)"/);
      expect((await fetch(new URL(script, server.url))).headers.get('content-type')).toContain('javascript');
    } finally {
      await server.stop();
    }
  });
});

describe('the SDK, installed by itself', () => {
  const play = (url) => `
    import { connect } from 'hellfire-sdk';
    const client = await connect('${url}', { name: 'Ravenwing' });
    const { id } = await client.createMatch({ mission: 'long-road', pace: 'full' });
    const match = await client.join(id);
    match.onDecision((decision) => match.act(decision, decision.default));
    const { winners } = await match.finished;
    match.leave();
    console.log('winners: ' + winners);`;
  let folder;
  let server;
  let pagePort;

  beforeAll(async () => {
    folder = await installInEmptyFolder(await pack(join(ROOT, 'client-sdk')));
    pagePort = await freePort();
    const settings = { DATA_DIR: join(scratch, 'data'), ALLOWED_ORIGINS: `http://127.0.0.1:${pagePort}` };
    server = await serve(installed.tarball, settings);
  });

  afterAll(() => server?.stop());

  test("brings none of the server's dependencies", async () => {
    const lock = JSON.parse(await readFile(join(folder, 'package-lock.json'), 'utf8'));
    const serverOnly = /node_modules\/(express|pg|pino|drizzle-orm|@electric-sql\/pglite|@colyseus\/core)$/;
    expect(Object.keys(lock.packages).filter((path) => serverOnly.test(path))).toEqual([]);
  });

  test('has type declarations that catch a wrong mission', async () => {
    const check = async (source) => {
      await writeFile(join(folder, 'typed.ts'), source);
      const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2023'];
      return run(folder, join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'typed.ts').catch((error) => error.stdout);
    };
    expect(await check(play(server.url))).toBe('');
    expect(await check(play(server.url).replace('long-road', 'short-road'))).toContain('short-road');
  });

  // A patrol that never moves cannot get through, so the Cultists, side 1, win.
  test('plays a match from plain Node', async () => {
    await writeFile(join(folder, 'play.js'), play(server.url));
    expect(await run(folder, 'node', 'play.js')).toContain('winners: 1');
  });

  test('plays a match from a Vite page', async () => {
    const root = join(folder, 'page');
    await mkdir(root);
    await writeFile(join(root, 'index.html'), `<script type="module">${play(server.url)}</script>`);
    await build({ root, configFile: false, logLevel: 'silent' });
    const site = await preview({ root, configFile: false, preview: { host: '127.0.0.1', port: pagePort } });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const result = page.waitForEvent('console', {
        predicate: (line) => line.text().startsWith('winners'),
        timeout: 60_000,
      });
      await page.goto(`http://127.0.0.1:${pagePort}`);
      expect((await result).text()).toBe('winners: 1');
    } finally {
      await browser.close();
      await site.close();
    }
  });
});
