import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { ServerContext } from './context.ts';
import { StorageGuard } from './guards/storage.ts';
import { createApp } from './http/app.ts';
import { Incoming } from './http/incoming.ts';
import { createLogger } from './logger.ts';
import { openMatches, type Tuning } from './matches/index.ts';
import { Metrics } from './metrics.ts';
import { openOperatorPort } from './operator-port.ts';
import { WEB_DIR } from './package.ts';
import { type Sockets, startSockets } from './rooms/colyseus.ts';
import { isEveryAddress, type Settings } from './settings.ts';

/** Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing. */
const KEEP_ALIVE_MS = 75_000;

export interface ServerOptions {
  /** Without DATABASE_URL, keeps matches in memory and not in DATA_DIR. */
  inMemory?: boolean;
  logger?: Logger;
  tuning?: Partial<Tuning>;
  webDir?: URL;
}

export interface RunningServer {
  /** Where this machine reaches it. */
  url: string;
  port: number;
  /** Answers what is queued, hands its matches back, and tells their clients to reconnect. */
  close(): Promise<void>;
}

const CANNOT_LISTEN: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Set PORT to another',
  // Windows sets whole ranges of ports aside.
  EACCES: 'the system keeps that port for itself. Set PORT to another',
};

async function listen(http: Server, { HOST, PORT }: Settings): Promise<number> {
  try {
    await once(http.listen(PORT, HOST), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${HOST}:${PORT}: ${CANNOT_LISTEN[code] ?? message}`);
  }
  return (http.address() as AddressInfo).port;
}

function urlOf(host: string, port: number): string {
  if (isEveryAddress(host)) return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** One to a process at a time. If it cannot start, it rejects with a plain message and leaves nothing open. */
export async function startServer(settings: Settings, options: ServerOptions = {}): Promise<RunningServer> {
  const { logger = createLogger(settings.LOG_LEVEL), webDir = WEB_DIR } = options;
  const metrics = new Metrics();
  const matches = await openMatches({
    databaseUrl: settings.DATABASE_URL,
    dataDir: options.inMemory ? undefined : settings.DATA_DIR,
    address: settings.PUBLIC_ADDRESS,
    push: { services: settings.PUSH_SERVICES, contact: settings.PUSH_CONTACT },
    tuning: options.tuning,
    logger,
    metrics,
  });
  metrics.watch(matches);
  const storage = new StorageGuard(settings, () => matches.operator.storedBytes());
  const context: ServerContext = { settings, logger, metrics, matches, storage };
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, IncomingMessage: Incoming });

  let sockets: Sockets | undefined;
  let closeOperatorPort: (() => Promise<void>) | undefined;
  let closing: Promise<void> | undefined;
  const drain = async (): Promise<void> => {
    http.close();
    await closeOperatorPort?.();
    await matches.close();
    await nextTurn();
    await sockets?.stop();
    http.closeAllConnections();
  };

  try {
    sockets = await startSockets(http, context);
    http.on('request', createApp(context, sockets.matchRouter, webDir));
    if (!settings.DATABASE_URL && !options.inMemory) {
      closeOperatorPort = await openOperatorPort(settings.DATA_DIR, matches.operator);
    }
    const port = await listen(http, settings);
    http.on('error', (err) => logger.error({ err }, 'could not accept a connection'));
    return { url: urlOf(settings.HOST, port), port, close: () => (closing ??= drain()) };
  } catch (error) {
    await drain();
    throw error;
  }
}
