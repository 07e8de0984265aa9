import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import * as webPush from 'web-push';
import { type PushMessage, type PushTarget, Refused } from '../../client-sdk/protocol/index.ts';
import * as store from '../store/index.ts';
import { mayTell } from './push-limits.ts';
import { PushRequests, reasonOf } from './push-requests.ts';

/** Those of Chrome and its kin (some builds use the second), Firefox, Safari and Edge. */
const KNOWN_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w.-]+\.(push\.apple|notify\.windows)\.com)$/;
const GONE = [404, 410];
/** Past this, a service that hangs loses its own pushes, and holds no more of this process's sockets. */
const MOST_IN_FLIGHT = 100;

export function isPushService(endpoint: string, others: readonly string[] = []): boolean {
  const { origin, username, password } = new URL(endpoint);
  return !username && !password && (KNOWN_SERVICES.test(origin) || others.includes(origin));
}

export interface PushSettings {
  /** Origins to allow beyond the browsers' own. */
  services?: readonly string[];
  /** How a push service can reach the operator. */
  contact?: string | undefined;
}

/** One thing to tell a player, once for its `occasion`. */
export interface Alert {
  player: string;
  /** The player who caused it, if one did so by choice. */
  from?: string | undefined;
  occasion: string;
  message: PushMessage;
  /** How long it is worth delivering. */
  lastsMs: number;
}

/** Web Push. Nothing waits for it, and a push that fails is not sent again. */
export class Push {
  readonly #db: store.Database;
  readonly #logger: Logger;
  readonly #settings: PushSettings & { timeoutMs: number };
  readonly #requests: PushRequests;
  readonly #inFlight = new Map<string, number>();
  readonly #closing = new AbortController();

  private constructor(
    db: store.Database,
    logger: Logger,
    settings: PushSettings & { timeoutMs: number },
    keys: webPush.VapidKeys,
  ) {
    this.#db = db;
    this.#logger = logger;
    this.#settings = settings;
    this.#requests = new PushRequests(keys, settings.contact);
    setMaxListeners(0, this.#closing.signal);
  }

  static async open(db: store.Database, logger: Logger, settings: PushSettings & { timeoutMs: number }): Promise<Push> {
    const keys = await store.keepSecret(db, 'vapid', JSON.stringify(webPush.generateVAPIDKeys()));
    return new Push(db, logger, settings, JSON.parse(keys));
  }

  get publicKey(): string {
    return this.#requests.publicKey;
  }

  async subscribe(device: string, target: PushTarget): Promise<void> {
    if (!this.#mayCall(target)) {
      const { origin } = new URL(target.endpoint);
      throw new Refused(
        'forbidden',
        `${origin} is not a known push service. The operator can add it to PUSH_SERVICES.`,
      );
    }
    try {
      this.#requests.for(target, {}, 0);
    } catch {
      throw new Refused('malformed', "The subscription's keys cannot encrypt a message.");
    }
    await store.saveSubscription(this.#db, device, target);
  }

  unsubscribe(device: string): Promise<void> {
    return store.removeSubscription(this.#db, { device });
  }

  tell(alert: Alert): void {
    const warn = (err: unknown): void => {
      if (!this.#closing.signal.aborted) this.#logger.warn({ err, match: alert.message.match }, 'push not sent');
    };
    this.#targetsOf(alert).then((targets) => {
      for (const target of targets) this.#send(target, alert).catch(warn);
    }, warn);
  }

  close(): void {
    this.#closing.abort();
  }

  #mayCall({ endpoint }: PushTarget): boolean {
    return isPushService(endpoint, this.#settings.services);
  }

  /** None, if the player has been told already, or too often. */
  async #targetsOf(alert: Alert): Promise<PushTarget[]> {
    const targets = (await store.subscriptionsOf(this.#db, alert.player)).filter((target) => this.#mayCall(target));
    return targets.length > 0 && (await mayTell(this.#db, alert)) ? targets : [];
  }

  /** The library's own sender has no deadline for the whole call, and cannot be stopped. */
  async #send(target: PushTarget, { message, lastsMs }: Alert): Promise<void> {
    const { origin } = new URL(target.endpoint);
    const count = (change: number): unknown => this.#inFlight.set(origin, (this.#inFlight.get(origin) ?? 0) + change);
    if ((this.#inFlight.get(origin) ?? 0) >= MOST_IN_FLIGHT) throw new Error(`${origin} is not keeping up`);
    const request = this.#requests.for(target, message, lastsMs);
    const abort = new AbortController();
    const stop = (): void => abort.abort(new Error(`${origin} did not answer in time`));
    const timer = setTimeout(stop, this.#settings.timeoutMs);
    this.#closing.signal.addEventListener('abort', stop, { signal: abort.signal });
    count(1);
    try {
      const response = await fetch(target.endpoint, { ...request, redirect: 'manual', signal: abort.signal });
      if (GONE.includes(response.status)) await store.removeSubscription(this.#db, { endpoint: target.endpoint });
      else if (!response.ok) throw new Error(await reasonOf(response, target));
    } finally {
      count(-1);
      clearTimeout(timer);
      abort.abort();
    }
  }
}
