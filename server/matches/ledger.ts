import { isDeepStrictEqual } from 'node:util';
import {
  type ChatLine,
  type Clock,
  firstHash,
  type Input,
  nextHash,
  type Player,
  Refused,
  type Step,
  type View,
} from '../../client-sdk/protocol/index.ts';
import { RULES_VERSION } from '../rules/index.ts';
import * as store from '../store/index.ts';
import type { Audience } from './audience.ts';
import { chatHistory, mayHear, spoken } from './chat.ts';
import { giveBack, keepTime, stopped } from './clocks.ts';
import type { Context } from './context.ts';
import type { Situation } from './duties.ts';
import { type Mustered, summariseSeats } from './founding.ts';
import { Game, type Judged } from './game.ts';
import { diceOf } from './info.ts';
import { load, type Stored } from './loading.ts';
import { sha256 } from './secrets.ts';
import { standingAfter } from './standing.ts';

/** The process's grant is void: another may own the match. */
export class Dispossessed extends Refused {
  constructor() {
    super('unavailable', 'The match is moving to another server; try again in a moment.', { retryAfterMs: 200 });
  }
}

/** Every change to a match goes through here: first into the database, then into memory, then out to the audience. */
export class Ledger implements Situation {
  readonly #context: Context;
  readonly #audience: Audience;
  #stored: Stored;
  #inDoubt = false;

  constructor(context: Context, audience: Audience, stored: Stored) {
    this.#context = context;
    this.#audience = audience;
    this.#stored = stored;
  }

  get record(): store.MatchRecord {
    return this.#stored.record;
  }

  get view(): View {
    return this.#stored.game.view;
  }

  get activeAt(): number {
    return this.#stored.activeAt;
  }

  get owedMs(): number {
    return this.#stored.owedMs;
  }

  get unrefereed(): boolean {
    return !this.#stored.game.hasReferee;
  }

  /** Whether a write failed, so that the database may be ahead of memory. */
  get inDoubt(): boolean {
    return this.#inDoubt;
  }

  /** Notes downtime, for the next `clocks` input to give back. */
  owe(ms: number): void {
    this.#stored.owedMs += ms;
  }

  stepOf(retryKey: string): number | undefined {
    return this.#stored.retryKeys.get(retryKey);
  }

  /** Finds out what became of a failed write, and announces it if it landed. */
  async resolveDoubt(): Promise<void> {
    const { db, lease } = this.#context;
    const { record, view } = this;
    const claim = await store.reclaim(db, record.id, lease.processId);
    if (!claim) throw new Dispossessed();
    const [stored, [json]] = await Promise.all([load(db, claim), store.stepsAfter(db, record.id, view.seq)]);
    this.#stored = { ...stored, owedMs: this.owedMs };
    this.#inDoubt = false;
    if (json) this.#audience.tell((listener) => listener.step?.(JSON.parse(json)));
    this.#audience.tell((listener) => listener.info?.());
  }

  /** Builds the referee if there is none, and commits the rewind that newer rules may need. */
  async callReferee(): Promise<void> {
    const { game, record } = this.#stored;
    const rewind = game.hasReferee ? null : game.callReferee(record);
    if (!rewind) return;
    this.#context.metrics.incident('rewind');
    this.#context.logger.warn({ match: record.id, seq: rewind.step.seq }, 'new rules rewound an unfinished order');
    await this.#commit(rewind, null);
    if (this.view.clocks.length === 0) return;
    const input: Input = { type: 'clocks' };
    const restart = (after: View): readonly Clock[] =>
      keepTime(record, { before: after, input, after: { ...after, clocks: stopped(after.clocks) }, now: Date.now() });
    await this.#commit(game.judge(input, restart), null);
  }

  async play(input: Input, retryKey: string | null = null): Promise<Step> {
    await this.callReferee();
    const { record, view: before, owedMs } = this;
    const timing = (after: View): readonly Clock[] =>
      input.type === 'clocks'
        ? giveBack(after.clocks, owedMs)
        : keepTime(record, { before, input, after, now: Date.now() });
    const judged = this.#stored.game.judge(input, timing);
    await this.#commit(judged, retryKey);
    // Downtime that no clock was running in is owed to nobody.
    this.#stored.owedMs -= owedMs;
    return judged.step;
  }

  async changeLobby({ lobby, first }: Mustered): Promise<void> {
    if (isDeepStrictEqual(lobby.seats, this.record.lobby.seats)) return;
    const changedAt = new Date();
    const record = { ...this.record, lobby, seats: summariseSeats(lobby), rules: RULES_VERSION, changedAt };
    await this.#write(store.saveLobby(this.#context.db, this.#stored.grant, this.record, record, first));
    this.#stored = { ...this.#stored, record, game: new Game(first), activeAt: changedAt.getTime() };
    this.#audience.tell((listener) => listener.info?.());
    this.#audience.tell((listener) => listener.presence?.());
  }

  async linkRematch(rematch: string): Promise<void> {
    await this.#write(store.saveRematch(this.#context.db, this.#stored.grant, rematch));
    this.#stored.record = { ...this.record, rematch };
    this.#audience.tell((listener) => listener.info?.());
  }

  async say(draft: Omit<store.StoredLine, 'id'>): Promise<void> {
    const line = { id: this.#stored.lastLineId + 1, ...draft };
    if (!(await store.saveLine(this.#context.db, this.#stored.grant, line))) throw new Dispossessed();
    this.#stored.lastLineId = line.id;
    this.#audience.tell((listener) => listener.chat?.(spoken(line), (player) => mayHear(this.record, line, player)));
  }

  async chat(player: Player | null): Promise<ChatLine[]> {
    return this.#stored.lastLineId === 0 ? [] : chatHistory(this.#context.db, this.record, player);
  }

  /** Gives up the match. A sweep opens it again at `wakeAt`. */
  async release(wakeAt: number | undefined): Promise<void> {
    const wake = wakeAt === undefined ? null : new Date(wakeAt);
    await this.#write(store.release(this.#context.db, this.#stored.grant, wake, this.owedMs).then(() => true));
  }

  async #write(writing: Promise<boolean>): Promise<void> {
    const granted = await writing.catch((error: unknown) => {
      this.#inDoubt = true;
      this.#context.metrics.incident('commit-failed');
      throw error;
    });
    if (!granted) throw new Dispossessed();
  }

  async #commit(judged: Judged, retryKey: string | null): Promise<void> {
    const stored = this.#stored;
    const { record, grant, game } = stored;
    const { step, view } = judged;
    const json = JSON.stringify(step);
    const hash = nextHash(stored.hash ?? this.#firstHash(), json, sha256);
    // Writing the row also clears the downtime that it says is owed.
    const standing = standingAfter(record, view, hash, stored.owedMs > 0);
    await this.#write(this.#context.committer.commit({ grant, seq: step.seq, json, hash, retryKey, standing }));

    game.accept(judged);
    stored.hash = hash;
    stored.activeAt = Date.now();
    if (retryKey) stored.retryKeys.set(retryKey, step.seq);
    if (standing) {
      stored.record = { ...record, status: standing.status, progress: standing.progress, rules: standing.rules };
    }
    this.#audience.tell((listener) => listener.step?.(step));
    if (stored.record.status !== record.status) this.#audience.tell((listener) => listener.info?.());
    if (!view.busy && view.seq - stored.snapshotSeq >= this.#context.tuning.snapshotEvery) this.#snapshot();
  }

  #firstHash(): string {
    const { record, view } = this;
    return firstHash({ id: record.id, dice: diceOf({ ...record, status: 'live' }), first: view }, sha256);
  }

  /** Nothing waits for a snapshot: without it, reopening just applies more patches. */
  #snapshot(): void {
    const { db, logger } = this.#context;
    const match = this.record.id;
    this.#stored.snapshotSeq = this.view.seq;
    store
      .saveSnapshot(db, match, this.view)
      .catch((err: unknown) => logger.warn({ err, match }, 'snapshot not stored'));
  }
}
