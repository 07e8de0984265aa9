import Bowser from 'bowser';
import { LRUCache } from 'lru-cache';
import { type Player, Refused } from '../../client-sdk/protocol/index.ts';
import { newId, newKey, sha256 } from '../secrets.ts';
import * as store from '../store/index.ts';

const HOUR = 3_600_000;

/** A player, on one of their devices. */
export interface Session {
  player: Player;
  device: string;
}

export const banned = (): Refused => new Refused('forbidden', "The server's operator has banned this player.");
const unknownToken = (): Refused => new Refused('unauthorised', 'This server does not know that token.');

export const accountChanging = (): Refused =>
  new Refused('unavailable', 'This account is changing; try again in a moment.', { retryAfterMs: 100 });

function deviceName(userAgent: string | undefined): string {
  const { browser, os } = Bowser.parse(userAgent?.slice(0, 300) || '-');
  // For an agent that it does not know, the library hands back the client's own words.
  const known = Object.values<string>(Bowser.BROWSER_MAP).includes(browser.name ?? '');
  return known ? [browser.name, os.name].filter(Boolean).join(' on ') : 'A program';
}

export function newDevice(userAgent: string | undefined): { device: store.NewDevice; token: string } {
  const token = newKey();
  return { device: { id: newId(), name: deviceName(userAgent), tokenHash: sha256(token) }, token };
}

/** Whose each token is. */
export class Tokens {
  readonly #db: store.Database;
  readonly #recent = new LRUCache<string, Session>({ max: 10_000, ttl: 60_000 });
  /** Kept for longer than a socket's reservation lasts. */
  readonly #signedOut = new LRUCache<string, true>({ max: 100_000, ttl: 60_000 });
  #changes = 0;

  constructor(db: store.Database) {
    this.#db = db;
  }

  async identify(token: string): Promise<Session> {
    const tokenHash = sha256(token);
    const known = this.#recent.get(tokenHash);
    if (known) return known;
    const changes = this.#changes;
    const session = await this.#read(tokenHash);
    // What was read may be older than a change that has been announced meanwhile.
    if (changes !== this.#changes) return this.identify(token);
    this.#recent.set(tokenHash, session);
    this.#signedOut.delete(`${session.player.id}:${session.device}`);
    return session;
  }

  /** Refuses a session that has ended since its token was checked. Checking it again will tell why. */
  confirm({ player, device }: { player: Player | null; device?: string | undefined }): void {
    if (player && this.#signedOut.has(`${player.id}:${device}`)) throw accountChanging();
  }

  forget(player: string, signedOut: readonly string[]): void {
    this.#changes++;
    for (const device of signedOut) this.#signedOut.set(`${player}:${device}`, true);
    for (const [hash, session] of [...this.#recent]) if (session.player.id === player) this.#recent.delete(hash);
  }

  async #read(tokenHash: string): Promise<Session> {
    const db = this.#db;
    const found = await store.findDevice(db, tokenHash);
    if (!found) throw unknownToken();
    if (found.account.banned) throw banned();
    if (found.merging) throw accountChanging();
    // It is only for show, so a database that cannot write still lets a player in.
    if (Date.now() - found.seenAt.getTime() > HOUR) store.touchDevice(db, found.device).catch(() => {});
    return { player: store.playerOf(found.account), device: found.device };
  }
}
