import { setTimeout as sleep } from 'node:timers/promises';
import {
  CHAT_CHANNELS,
  type ChatLine,
  type MatchSummary,
  type Player,
  Refused,
} from '../../client-sdk/protocol/index.ts';
import type { Ratings } from '../club/index.ts';
import { hashPassword, requireAccount, withdrawEverywhere } from '../players/index.ts';
import { newKey } from '../secrets.ts';
import * as store from '../store/index.ts';
import type { MatchesContext } from './context.ts';
import type { Registry } from './ownership/registry.ts';
import { isWhole, summaryOf } from './reading/info.ts';

const END_WITHIN_MS = 15_000;
const POLL_MS = 100;
const ALL_LINES = 1_000_000;

/** What `hellfire admin` does. It works through the database, so it reaches matches that other processes own. */
export class Operator {
  readonly #context: MatchesContext;
  readonly #registry: Registry;
  readonly #ratings: Ratings;

  constructor(context: MatchesContext, registry: Registry, ratings: Ratings) {
    this.#context = context;
    this.#registry = registry;
    this.#ratings = ratings;
  }

  storedBytes(): Promise<number> {
    return this.#context.db.size();
  }

  /** Private ones too, newest first. */
  async matches({
    status,
    player,
    limit,
  }: {
    status?: store.Status;
    player?: string;
    limit: number;
  }): Promise<MatchSummary[]> {
    const { db } = this.#context;
    const member = player && (await requireAccount(db, player)).id;
    const rows = await store.listMatches(db, { status, member, limit, withPrivate: true });
    return rows.filter(isWhole).map((row) => summaryOf(row, null));
  }

  /** The match is abandoned: nobody wins, and it counts in no record. */
  async end(id: string): Promise<void> {
    const { db, announcements } = this.#context;
    const hasEnded = async (): Promise<boolean> => (await this.#find(id)).status === 'finished';
    if (await hasEnded()) throw new Refused('match-over', 'That match is already over, and its result stands.');
    await store.reviseMatch(db, id, (match) => ({ ...match, ending: "The server's operator ended the match." }));
    await announcements.catchUp();
    await this.#registry.open(id);
    for (let waited = 0; !(await hasEnded()); waited += POLL_MS) {
      if (waited > END_WITHIN_MS) throw new Refused('unavailable', 'The match is marked to end, but has yet to.');
      await sleep(POLL_MS);
    }
  }

  /** The player's sockets close, and they forfeit their matches. */
  async ban(who: string): Promise<Player> {
    const { db, announcements } = this.#context;
    const account = await requireAccount(db, who);
    const { id } = account;
    await store.changeAccount(db, id, { banned: true });
    const signedOut = (await store.devicesOf(db, id)).map((device) => device.id);
    await store.announce(db, { type: 'player', id, signedOut });
    await withdrawEverywhere(db, id);
    await announcements.catchUp();
    return store.playerOf(account);
  }

  async unban(who: string): Promise<Player> {
    const account = await requireAccount(this.#context.db, who);
    await store.changeAccount(this.#context.db, account.id, { banned: false });
    return store.playerOf(account);
  }

  /** Signs every device out, and returns the new password. */
  async resetPassword(who: string): Promise<string> {
    const { db, announcements } = this.#context;
    const { id, name, handle } = await requireAccount(db, who);
    if (!handle) throw new Refused('forbidden', `${name} is a guest, and has no password.`);
    const password = newKey().slice(0, 16);
    await store.changeAccount(db, id, {
      passwordHash: await hashPassword(password),
      guessesFullAt: null,
      ownGuessesFullAt: null,
    });
    await store.removeDevices(db, id, 'all');
    await announcements.catchUp();
    return password;
  }

  rebuildRatings(): ReturnType<Ratings['rebuild']> {
    return this.#ratings.rebuild();
  }

  /** Every channel's lines. */
  async chat(id: string): Promise<ChatLine[]> {
    await this.#find(id);
    const lines = await Promise.all(
      CHAT_CHANNELS.map((each) => store.latestLines(this.#context.db, id, each, ALL_LINES)),
    );
    return lines.flat().sort((a, b) => a.id - b.id);
  }

  async removeLine(match: string, id: number): Promise<void> {
    const { db, announcements } = this.#context;
    await this.#find(match);
    if (!(await store.eraseLines(db, { match, id }))) throw new Refused('not-found', `That match has no line ${id}.`);
    await announcements.catchUp();
  }

  async #find(id: string): Promise<store.MatchRecord> {
    const record = await store.findMatch(this.#context.db, id);
    if (!record) throw new Refused('not-found', `There is no match "${id}".`);
    return record;
  }
}
