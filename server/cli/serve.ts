import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { createLogger } from '../logger.ts';
import { VERSION } from '../package.ts';
import type { RunningServer } from '../server.ts';
import { isEveryAddress, isLoopback, readSettings, type Settings } from '../settings.ts';

const DRAIN_WITHIN_MS = 9000;

const SETTINGS_HELP = `
Settings come from the environment:
  PORT, HOST                 where to listen (2567, 127.0.0.1)
  DATA_DIR                   where to keep matches (./data)
  DATABASE_URL               keep them in Postgres instead
  REDIS_URL, PUBLIC_ADDRESS  run as one of several processes
  LOG_LEVEL                  how much to log (info)`;

function sharing({ HOST }: Settings, port: number): string[] {
  if (isLoopback(HOST)) {
    const setting = process.platform === 'win32' ? "$env:HOST='0.0.0.0' in PowerShell" : 'HOST=0.0.0.0';
    return [`Only this machine can reach it. To let friends on your network in, start it with ${setting}`];
  }
  if (!isEveryAddress(HOST)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `Friends on your network can use http://${address}:${port}`);
}

function greeting(settings: Settings, { url, port }: RunningServer): string {
  const store = settings.DATABASE_URL ? 'Postgres' : resolve(settings.DATA_DIR);
  const lines = [`Hellfire ${VERSION} is ready at ${url}`, ...sharing(settings, port), `Matches are kept in ${store}`];
  return `\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

async function serve(): Promise<void> {
  // After a quiet spell V8 would allow hardly any growth, and so hold a full collection as soon as play picks up.
  setFlagsFromString('--heap-growing-percent=200');
  const settings = readSettings(process.env);
  const logger = createLogger(settings.LOG_LEVEL);
  // Loaded here so that the other commands start quickly.
  const { startServer } = await import('../server.ts');
  const server = await startServer(settings, { logger });

  let stopping = false;
  const stop = async (signal: string): Promise<void> => {
    // npm passes on a Ctrl-C that the terminal has already delivered.
    if (stopping) return;
    stopping = true;
    logger.info({ signal }, 'draining');
    setTimeout(() => {
      logger.error('could not drain in time; every acknowledged order is already stored');
      process.exit(1);
    }, DRAIN_WITHIN_MS);
    await server.close();
    logger.info('stopped');
    process.exit(0);
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);
  // Windows has no SIGTERM. It sends these when its console is closed, and for Ctrl-Break.
  if (process.platform === 'win32') process.on('SIGHUP', stop).on('SIGBREAK', stop);
  // One match's stray promise must not end everyone else's game.
  process.on('unhandledRejection', (error) => logger.error({ err: error }, 'unhandled rejection'));
  process.on('uncaughtException', (error) => {
    logger.fatal({ err: error }, 'uncaught exception');
    process.exit(1);
  });

  logger.info({ url: server.url }, 'listening');
  console.log(greeting(settings, server));
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('run the server and the browser table')
    .addHelpText('after', SETTINGS_HELP)
    .action(serve);
}
