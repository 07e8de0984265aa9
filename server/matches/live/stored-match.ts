import { Refused, type View } from '../../../client-sdk/protocol/index.ts';
import * as store from '../../store/index.ts';
import type { MatchesContext } from '../context.ts';
import type { Audience } from '../people/audience.ts';
import type { Situation } from '../play/duties.ts';
import { type Loaded, load } from './loading.ts';

/** The process's grant is void: another may own the match. */
export class OwnershipLost extends Refused {
  constructor() {
    super('unavailable', 'The match is moving to another server; try again in a moment.', { retryAfterMs: 200 });
  }
}

/** Keeps a match in memory equal to its rows. Each change is written first, then made to `state`, then announced. */
export class StoredMatch implements Situation {
  readonly context: MatchesContext;
  readonly audience: Audience;
  /** The last order that was refused for its cost, by its hash. */
  tooCostly: { request: string; refusal: Refused } | undefined;
  #state: Loaded;
  #inDoubt = false;

  constructor(context: MatchesContext, audience: Audience, state: Loaded) {
    this.context = context;
    this.audience = audience;
    this.#state = state;
  }

  get state(): Loaded {
    return this.#state;
  }

  get record(): store.MatchRecord {
    return this.#state.record;
  }

  get view(): View {
    return this.#state.game.view;
  }

  get activeAt(): number {
    return this.#state.activeAt;
  }

  get playedAt(): number {
    return this.#state.playedAt + this.owedMs;
  }

  get owedMs(): number {
    return this.#state.owedMs;
  }

  get needsResume(): boolean {
    return !this.#state.game.checked;
  }

  /** Whether a write failed, so that the database may be ahead of memory. */
  get inDoubt(): boolean {
    return this.#inDoubt;
  }

  /** Waits for a write, which resolves to whether the grant still held. */
  async write(writing: Promise<boolean>): Promise<void> {
    const granted = await writing.catch((error: unknown) => {
      this.#inDoubt = true;
      this.context.metrics.incident('commit-failed');
      throw error;
    });
    if (!granted) throw new OwnershipLost();
  }

  /** The caller announces it. */
  async change(changes: store.MatchChanges): Promise<void> {
    await this.write(store.saveChanges(this.context.db, this.#state.grant, changes));
    this.#state.record = { ...this.record, ...changes };
  }

  /** Finds out what became of a failed write, and announces it if it landed. */
  async resolveDoubt(): Promise<void> {
    const { db, lease } = this.context;
    const { record, view } = this;
    const claim = await store.reclaim(db, record.id, lease.processId);
    if (!claim) throw new OwnershipLost();
    const [state, [json]] = await Promise.all([load(this.context, claim), store.stepsAfter(db, record.id, view.seq)]);
    this.#state = { ...state, owedMs: this.owedMs };
    this.#inDoubt = false;
    if (json) this.audience.tell((listener) => listener.step?.(JSON.parse(json)));
    this.audience.tell((listener) => listener.info?.());
  }

  /** Gives up the match. A sweep opens it again at `wakeAt`. */
  async release(wakeAt: number | undefined): Promise<void> {
    const wake = wakeAt === undefined ? null : new Date(wakeAt);
    await this.write(store.release(this.context.db, this.#state.grant, wake, this.owedMs).then(() => true));
  }
}
