import { Refused } from '../../../client-sdk/protocol/index.ts';
import { RULES_VERSION } from '../../rules/index.ts';
import { isId } from '../../secrets.ts';
import { type Announcement, claim, dueMatches, ownerOf, setAside } from '../../store/index.ts';
import type { Opened } from '../api.ts';
import type { MatchesContext } from '../context.ts';
import { HostedMatch } from '../live/hosted-match.ts';
import { load } from '../live/loading.ts';
import { damaged, isUnavailable, noSuchMatch, unavailable } from '../refusals.ts';
import type { LeaseListener } from './lease.ts';

const SWEEP_BATCH = 16;
const UNREADABLE_RETRY_MS = 3_600_000;

/** The matches in this process's memory, and the sweep that fetches those that need an owner. */
export class Registry implements LeaseListener {
  readonly #context: MatchesContext;
  readonly #hosted = new Map<string, HostedMatch>();
  readonly #opening = new Map<string, Promise<Opened>>();
  /** Matches that the database may count as this process's, though they are not in its memory. */
  readonly #strays = new Set<string>();
  readonly #sweeps: boolean;
  #sweep: Promise<void> | null = null;
  #closing = false;

  constructor(context: MatchesContext, sweeps: boolean) {
    this.#context = context;
    this.#sweeps = sweeps;
  }

  get size(): number {
    return this.#hosted.size;
  }

  get closing(): boolean {
    return this.#closing;
  }

  async open(id: string): Promise<Opened> {
    if (this.#closing) throw unavailable('This server is shutting down');
    const match = this.#hosted.get(id);
    if (match) {
      match.touch();
      return { match };
    }
    if (!isId(id)) throw noSuchMatch();
    const opening = this.#opening.get(id) ?? this.#fetch(id).finally(() => this.#opening.delete(id));
    this.#opening.set(id, opening);
    return opening;
  }

  /** Opens a match for its own sake, with nobody to tell of a failure. False if it is still to be dealt with. */
  async wake(id: string): Promise<boolean> {
    try {
      await this.open(id);
      return true;
    } catch (err) {
      if (!(err instanceof Refused)) this.#context.logger.error({ err, match: id }, 'cannot open a match');
      return err instanceof Refused && err.code === 'internal';
    }
  }

  hear(announcement: Announcement): void {
    if (announcement.type === 'erased') {
      this.#hosted.get(announcement.match)?.tell((listener) => listener.erased?.(announcement.lines));
    } else if (announcement.type === 'rematch-off') {
      this.#hosted.get(announcement.match)?.forgetRematch(announcement.rematch);
    } else if (announcement.type === 'match') this.#hosted.get(announcement.id)?.close('revised');
    else if (announcement.signedOut.length > 0) {
      for (const match of this.#hosted.values()) match.tell((listener) => listener.access?.());
    }
  }

  lost(): void {
    for (const match of this.#hosted.values()) match.close('moved');
  }

  resumed(downtimeMs: number): void {
    for (const match of this.#hosted.values()) match.resumeAfter(downtimeMs);
  }

  jumped(ms: number): void {
    for (const match of this.#hosted.values()) match.followJump(ms);
  }

  renewed(): void {
    this.#context.announcements.catchUp().catch((err: unknown) => {
      if (!isUnavailable(err) && !this.#closing) this.#context.logger.error({ err }, 'announcements cannot be read');
    });
    if (!this.#sweeps) return;
    this.#sweep ??= this.#wakeDue()
      .catch((err: unknown) => {
        if (!isUnavailable(err)) this.#context.logger.error({ err }, 'the sweep failed');
      })
      .finally(() => {
        this.#sweep = null;
      });
  }

  async drain(): Promise<void> {
    this.#closing = true;
    await Promise.allSettled([this.#sweep, ...this.#opening.values()]);
    await Promise.all([...this.#hosted.values()].map((match) => match.drain()));
  }

  async #wakeDue(): Promise<void> {
    const { db, time } = this.#context;
    while (!this.#closing) {
      const strays = [...this.#strays].slice(0, SWEEP_BATCH);
      const due = strays.length > 0 ? strays : await dueMatches(db, new Date(time.now()), RULES_VERSION, SWEEP_BATCH);
      const woken = await Promise.all(due.map((id) => this.wake(id)));
      if (!woken.includes(true)) return;
    }
  }

  async #fetch(id: string): Promise<Opened> {
    await this.#context.lease.confirm();
    try {
      const opened = await this.#claim(id).catch((error: unknown) => this.#setAside(id, error));
      this.#strays.delete(id);
      return opened;
    } catch (error) {
      if (isUnavailable(error)) this.#strays.add(id);
      else this.#strays.delete(id);
      throw error;
    }
  }

  /** A match that cannot be read is tried again later, or when someone asks for it. */
  async #setAside(id: string, err: unknown): Promise<never> {
    if (err instanceof Refused) throw err;
    const { db, lease, time, logger, metrics } = this.#context;
    metrics.incident('fault');
    logger.error({ err, match: id }, 'a match cannot be read, and is set aside');
    await setAside(db, id, lease.processId, new Date(time.now() + UNREADABLE_RETRY_MS));
    throw damaged();
  }

  async #claim(id: string): Promise<Opened> {
    const { db, lease } = this.#context;
    const claimed = await claim(db, id, lease.processId, RULES_VERSION);
    if (!claimed) return this.#findOwner(id);
    const match = new HostedMatch(this.#context, await load(this.#context, claimed));
    this.#hosted.set(id, match);
    match.subscribe({
      closed: (reason) => {
        this.#hosted.delete(id);
        if (reason === 'moved' || reason === 'revised') this.#strays.add(id);
      },
    });
    return { match };
  }

  async #findOwner(id: string): Promise<Opened> {
    const found = await ownerOf(this.#context.db, id);
    if (!found) throw noSuchMatch();
    const { owner, rules } = found;
    if (owner !== null && owner !== this.#context.lease.processId) return { owner };
    if (rules <= RULES_VERSION) throw unavailable('The match is changing hands');
    const message = `This match uses rules version ${rules}, and this server knows only version ${RULES_VERSION}.`;
    throw new Refused('newer-match', message, { measured: rules, limit: RULES_VERSION });
  }
}
