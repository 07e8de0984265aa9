import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Response } from 'express';
import { Refused } from '../../client-sdk/protocol/index.ts';
import { refusalFor, type ServerContext } from '../context.ts';

/** More often than a proxy gives up on a silent answer. */
const KEEP_ALIVE_MS = 2000;
const CATCH_UP_WITHIN_MS = 10_000;
const RETRY_MS = 500;

/** Sends one reader their events. */
export type Streamer = (stream: EventStream) => Promise<void>;

/** One reader's server-sent events. */
export class EventStream {
  readonly #response: Response;
  readonly #context: ServerContext;
  readonly #closed = new AbortController();

  constructor(response: Response, context: ServerContext) {
    this.#response = response;
    this.#context = context;
  }

  /** Aborts when the reader has gone. */
  get signal(): AbortSignal {
    return this.#closed.signal;
  }

  /**
   * Answers a request for a stream, which `admit` may refuse. An EventSource never comes back after any status but 200,
   * so while the match or the database is out of reach the stream is opened, and the reader waits inside it.
   */
  async serve(admit: () => Promise<Streamer>): Promise<void> {
    const response = this.#response;
    const keepAlive = setInterval(() => this.#keepAlive(), KEEP_ALIVE_MS);
    // A response that waits behind another on its line is not told when the line closes.
    const { socket } = response.req;
    const close = (): void => this.#closed.abort();
    socket.once('close', close);
    if (socket.destroyed) close();
    try {
      await this.#repeat(async () => {
        await (await admit())(this);
        return false;
      });
    } finally {
      clearInterval(keepAlive);
      socket.off('close', close);
    }
    // With nothing to send, this status tells an EventSource not to come back.
    if (!response.headersSent) response.status(204);
    response.end();
  }

  /** Calls `next` until it returns false or the reader goes. It waits out an outage, and sends any other refusal. */
  async run(next: () => Promise<boolean>): Promise<void> {
    const { sockets } = this.#context.metrics;
    this.#open();
    sockets.inc({ room: 'streams' });
    await this.#repeat(next);
    sockets.dec({ room: 'streams' });
  }

  /** `json` has no line breaks. A reader that falls behind is waited for a little, and then dropped. */
  async send(event: string, json: string, id?: number): Promise<void> {
    const response = this.#response;
    const { settings, metrics } = this.#context;
    if (this.signal.aborted) return;
    response.write(`${id === undefined ? '' : `id: ${id}\n`}event: ${event}\ndata: ${json}\n\n`);
    if (response.writableLength <= settings.SOCKET_BACKLOG_KB * 1024) return;
    const drop = setTimeout(() => {
      metrics.slowSockets.inc();
      response.req.socket.destroy();
    }, CATCH_UP_WITHIN_MS);
    await once(response, 'drain', { signal: this.signal }).catch(() => {});
    clearTimeout(drop);
  }

  #open(): void {
    const response = this.#response;
    if (response.headersSent) return;
    // Neither a compressor nor nginx may hold events back.
    response.set({ 'Cache-Control': 'no-store, no-transform', 'X-Accel-Buffering': 'no' }).type('text/event-stream');
    response.write(`retry: ${RETRY_MS}\n\n`);
  }

  #keepAlive(): void {
    this.#open();
    if (this.#response.writableLength === 0) this.#response.write(':\n\n');
  }

  async #repeat(next: () => Promise<boolean>): Promise<void> {
    for (let goesOn = true; goesOn && !this.signal.aborted; ) {
      goesOn = await next().catch((error: unknown) => this.#survives(error));
    }
  }

  async #survives(error: unknown): Promise<boolean> {
    if (error instanceof Refused && error.code === 'unavailable') this.#open();
    if (!this.#response.headersSent) throw error;
    if (error instanceof Refused && error.retryable) return sleep(RETRY_MS, true, { ref: false });
    await this.send('refusal', JSON.stringify(refusalFor(error, this.#context)));
    return false;
  }
}
