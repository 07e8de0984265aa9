import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import * as webPush from 'web-push';
import type { PushMessage, PushTarget } from '../../client-sdk/protocol/index.ts';

/** Every push must name one. */
const NO_CONTACT = 'mailto:nobody@example.org';
/** A signature holds for 12 hours. Apple refuses a sender that makes new ones more often than hourly. */
const REUSE_MS = 6 * 3_600_000;
const LONGEST_TOPIC = 32;
const LONGEST_REASON = 300;

/** Encrypts and signs what is sent to push services. */
export class PushRequests {
  readonly #keys: webPush.VapidKeys;
  readonly #contact: string;
  /** By service. They age by the calendar, which also runs while a laptop sleeps. */
  readonly #signatures = new LRUCache<string, { header: string; at: number }>({ max: 100 });

  constructor(keys: webPush.VapidKeys, contact = NO_CONTACT) {
    this.#keys = keys;
    this.#contact = contact;
  }

  get publicKey(): string {
    return this.#keys.publicKey;
  }

  /** Throws if the target's keys are unusable. */
  for(target: PushTarget, message: Partial<PushMessage>, lastsMs: number): RequestInit {
    const { method, headers, body } = webPush.generateRequestDetails(target, JSON.stringify(message), {
      headers: { Authorization: this.#signatureFor(new URL(target.endpoint).origin) },
      TTL: Math.ceil(lastsMs / 1000),
      urgency: 'high',
      // A service keeps only the latest push on a topic. It can read the topic, which so must not name the match.
      topic: hash('sha256', `${target.keys.auth} ${message.match}`, 'base64url').slice(0, LONGEST_TOPIC),
    });
    return { method, headers: headers as Record<string, string>, body: body && new Uint8Array(body) };
  }

  #signatureFor(origin: string): string {
    const known = this.#signatures.get(origin);
    if (known && Math.abs(Date.now() - known.at) < REUSE_MS) return known.header;
    const { publicKey, privateKey } = this.#keys;
    const { Authorization: header } = webPush.getVapidHeaders(
      origin,
      this.#contact,
      publicKey,
      privateKey,
      'aes128gcm',
    );
    this.#signatures.set(origin, { header, at: Date.now() });
    return header;
  }
}

/** Why a service turned a push down, in its own words. They may quote the endpoint, which is a secret. */
export async function reasonOf(response: Response, { endpoint }: PushTarget): Promise<string> {
  const { origin, pathname } = new URL(endpoint);
  const said = await response.text().catch(() => '');
  const token = pathname.split('/').at(-1) || endpoint;
  return `${origin} answered ${response.status}: ${said.replaceAll(token, '…').slice(0, LONGEST_REASON)}`;
}
