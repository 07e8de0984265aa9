import { once } from 'node:events';
import { type AddressInfo, createServer, connect as dial, type Socket } from 'node:net';
import { type Client, type CreateMatch, connect, type Match, Refused } from '../../client-sdk/index.ts';
import { createBot } from '../../server/bots/index.ts';
import { createLogger } from '../../server/logger.ts';
import { type ServerOptions, startServer } from '../../server/server.ts';
import { readSettings } from '../../server/settings.ts';
import { until } from './daemon.ts';
import { testDatabase } from './database.ts';

export const NO_RATE_LIMITS = {
  REQUESTS_PER_MINUTE: '0',
  PLAYERS_PER_MINUTE: '0',
  MATCHES_PER_MINUTE: '0',
  MESSAGES_PER_SECOND: '0',
  QUERIES_PER_SECOND: '0',
  CHAT_PER_MINUTE: '0',
  SIGN_INS_PER_MINUTE: '0',
  STORED_MB_PER_DAY: '0',
};

/** The real server in this process, on a free loopback port and an empty database. One may run at a time. */
export async function startTestServer(env: Record<string, string> = {}, options: ServerOptions = {}) {
  const database = await testDatabase();
  const log: string[] = [];
  const logger = createLogger('trace', { write: (line) => log.push(line) });
  const start = (port: number) =>
    startServer(readSettings({ ...NO_RATE_LIMITS, ...database.env, PORT: `${port}`, ...env }), {
      logger,
      ...options,
    });
  let running = await start(0);
  const { url, port } = running;
  const opened: Match[] = [];

  /** Leaves the match when the server closes. */
  const keep = async (opening: Promise<Match>) => {
    const match = await opening;
    opened.push(match);
    return match;
  };
  const player = (name = 'Player', via = url) => connect(via, { name });

  return {
    url,
    port,
    log,
    database,
    keep,
    player,
    /** A started match, with a new player in each seat. */
    async table(request: CreateMatch, via = url) {
      const host = await player('Player 0', via);
      const info = await host.createMatch(request);
      const clients = [host];
      while (clients.length < info.seats.length && !info.hotSeat)
        clients.push(await player(`Player ${clients.length}`, via));
      const seats: Match[] = [];
      for (const client of clients) seats.push(await keep(client.join(info.id, { key: info.keys?.seat })));
      if (info.needsConfirming) for (const seat of seats) await seat.ready();
      await until('the match to start', () => seats.every((seat) => seat.view.seq > 0 && seat.info.status !== 'open'));
      return { id: info.id, host, clients, seats };
    },
    /** They take the seats that are kept for them, and the match starts. The result is in the order given. */
    async sit(id: string, clients: Client[]) {
      const seats = await Promise.all(clients.map((client) => keep(client.join(id))));
      if (seats[0]!.info.needsConfirming) for (const seat of seats) await seat.ready();
      await until('the start', () => seats.every(({ view }) => view.seq > 0));
      return seats;
    },
    stop: () => running.close(),
    async start() {
      running = await start(port);
    },
    async close() {
      for (const match of opened) match.leave();
      await running.close();
      await database.remove();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** Has a bot answer a seat's decisions until the match ends or `stop` holds. Rejects if an order is refused unfairly. */
export function autoplay(match: Match, stop: () => boolean = () => false) {
  const bot = createBot('random', `seat-${match.seat}`);
  return new Promise<void>((resolve, reject) => {
    let acting = false;
    const play = async () => {
      if (acting) return;
      acting = true;
      while (!match.view.result && !stop()) {
        const { view } = match;
        const [decision] = match.decisions;
        if (!decision) {
          acting = false;
          return;
        }
        await match.act(decision, bot.decide(view, decision)).catch((error) => {
          // A team-mate's order that got in first may have spoilt this one.
          if (!(error instanceof Refused) || error.code === 'closed' || match.view === view) reject(error);
          if (match.view === view) throw error;
        });
      }
      unsubscribe();
      resolve();
    };
    const unsubscribe = match.onChange(() => play().catch(reject));
    play().catch(reject);
  });
}

/** Answers with defaults until one of the seats has a decision that `wanted` accepts. */
export async function playUntil(seats: Match[], wanted: (decision: Match['decisions'][number]) => boolean) {
  for (;;) {
    const match = await until('a decision', () => seats.find((seat) => seat.decisions.length > 0));
    const decision = match.decisions[0]!;
    if (wanted(decision)) return { match, decision };
    const { seq } = await match.act(decision, decision.default);
    await caughtUp(seats, seq);
  }
}

export function caughtUp(matches: Match[], seq: number) {
  const arrival = (match: Match) =>
    new Promise<void>((resolve) => {
      const check = () => {
        if (match.view.seq < seq) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = match.onChange(check);
      check();
    });
  return Promise.all(matches.map(arrival));
}

export async function storedView(client: Client, id: string, key?: string) {
  const replay = await client.replay(id, { key });
  return replay.viewAt(replay.lastSeq);
}

/** A TCP relay in front of a local server, which records what the server sends and can spoil the line. */
export async function startWiretap(port: number) {
  const lines = new Set<Socket>();
  const received: Buffer[] = [];
  const faults = { refusing: false, deaf: false };
  const relay = createServer((near) => {
    if (faults.refusing) return near.destroy();
    const far = dial(port, '127.0.0.1');
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ] as const) {
      lines.add(socket.setNoDelay());
      socket.on('error', () => {});
      socket.on('close', () => {
        lines.delete(socket);
        other.end();
      });
    }
    // Without this header, answers come uncompressed and can be searched.
    near.on('data', (data) =>
      far.write(data.toString('latin1').replace('accept-encoding', 'x-hidden-header'), 'latin1'),
    );
    far.on('data', (data) => {
      if (faults.deaf) return;
      received.push(data);
      near.write(data);
    });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const socket of lines) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    /** `refusing` turns new connections away, and `deaf` loses all that the server sends. */
    faults,
    heard: () => Buffer.concat(received).toString('latin1'),
    cut,
    close() {
      cut();
      relay.close();
    },
  };
}
