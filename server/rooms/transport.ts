import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { LIMITS } from '../../client-sdk/protocol/index.ts';
import type { ServerContext } from '../context.ts';
import { isHostAllowed, isOriginAllowed } from '../guards/origins.ts';
import { Allowance } from '../guards/rate-limit.ts';
import { dropWhenSilent } from './heartbeat.ts';

/** A socket that sends this many times its allowance is not waiting as it was told to, and is dropped. */
const FLOOD = 20;

const RESERVATION_URL = /^(\/[\w.-]+){2,}\?/;

const corked = new Set<Duplex>();

function uncorkAll(): void {
  for (const stream of corked) stream.uncork();
  corked.clear();
}

/** A step's events, patch and reply then leave in one system call, which is most of what an order costs. */
function corkForThisTick(stream: Duplex): void {
  if (corked.has(stream)) return;
  if (corked.size === 0) process.nextTick(uncorkAll);
  corked.add(stream);
  stream.cork();
}

function guardedSocket({ settings, logger, metrics }: ServerContext): typeof WebSocket {
  const limit = settings.MESSAGES_PER_SECOND * FLOOD;
  const frameRate = { what: 'frames', limit, per: 'second', burst: settings.MESSAGE_BURST * FLOOD } as const;

  class GuardedSocket extends WebSocket {
    /** The TCP stream, which ws does not declare. */
    declare readonly _socket: Duplex;
    readonly #frames = new Allowance(frameRate);

    constructor(...args: ConstructorParameters<typeof WebSocket>) {
      super(...args);
      dropWhenSilent(this);
    }

    override send(...args: unknown[]): void {
      if (!this.#keepsUp()) return;
      corkForThisTick(this._socket);
      Reflect.apply(super.send, this, args);
    }

    override pong(...args: Parameters<WebSocket['pong']>): void {
      if (this.#keepsUp()) super.pong(...args);
    }

    /** Colyseus reads frames in listeners, where an exception would end the process. */
    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event === 'message' && this.readyState !== WebSocket.OPEN) return true;
      try {
        if (event === 'message') this.#frames.spend();
        return super.emit(event, ...args);
      } catch (error) {
        logger.warn({ err: error }, 'dropped a socket');
        this.terminate();
        return true;
      }
    }

    #keepsUp(): boolean {
      if (this.readyState !== WebSocket.OPEN) return false;
      if (corked.has(this._socket) || this.bufferedAmount <= settings.SOCKET_BACKLOG_KB * 1024) return true;
      metrics.slowSockets.inc();
      this.terminate();
      return false;
    }
  }
  return GuardedSocket as unknown as typeof WebSocket;
}

export function createTransport(server: Server, context: ServerContext): WebSocketTransport {
  return new WebSocketTransport({
    noServer: true,
    WebSocket: guardedSocket(context),
    maxPayload: LIMITS.socketMessageBytes,
    pingInterval: 0,
    verifyClient: ({ req }: { req: IncomingMessage }, decide: (allowed: boolean, status: number) => void) => {
      const { settings } = context;
      if (RESERVATION_URL.test(req.url ?? ''))
        decide(isHostAllowed(req, settings) && isOriginAllowed(req.headers, settings.ALLOWED_ORIGINS), 403);
      else decide(false, 404);
    },
  }).attachToServer(server);
}
