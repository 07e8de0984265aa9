import {
  applyPatch,
  committedDice,
  type Input,
  Refused,
  type Step,
  type StepMessage,
  type View,
} from '../../../client-sdk/protocol/index.ts';
import { clocksAfter, fullSave, Referee, type Timing } from '../../rules/index.ts';
import type { MatchRecord } from '../../store/index.ts';
import { type Budget, type Payer, pack, requireNoRewind, type SavedGame, type Scheduler } from '../../work/index.ts';
import { entropyOf } from '../lobby/lobby.ts';

/** A step that the referee has made and nobody has yet heard of. */
export interface Judged {
  step: Step;
  json: string;
  view: View;
  /** Its events as sockets get them, if a worker thread has packed them. */
  message?: StepMessage;
}

/** What the game needs in order to call on a referee. */
export interface RefereeContext {
  record: MatchRecord;
  scheduler: Scheduler;
  budget: Budget;
}

const payerOf = ({ id }: MatchRecord): Payer => ({ rank: 'referee', id });

const judged = (step: Step, view: View): Judged => ({ step, json: JSON.stringify(step), view });

/**
 * A match's committed view, and a referee that can always be rebuilt to match it.
 * The referee works on the main thread, where an order is quickest, unless it is too much work.
 */
export class CommittedGame {
  #view: View;
  /** The last view that the game can be reopened from, and the JSON of the steps since. */
  #checkpoint: View;
  #since: string[] = [];
  /** Whether today's rules are known to reproduce those steps. */
  #checked = false;
  #referee: Referee | null = null;
  /** Set while the running procedure is in a worker thread's hands. */
  #ticket: string | undefined;

  constructor(snapshot: View, steps: readonly string[] = []) {
    this.#view = snapshot;
    this.#checkpoint = snapshot;
    for (const json of steps) this.accept(this.#read(json));
  }

  get view(): View {
    return this.#view;
  }

  get checkpoint(): View {
    return this.#checkpoint;
  }

  get checked(): boolean {
    return this.#checked || !this.#view.busy;
  }

  /** Returns a rewind to commit if today's rules do not reproduce the unfinished procedure. */
  async check({ record, scheduler, budget }: RefereeContext): Promise<Judged | null> {
    const here = await scheduler.tryHere(payerOf(record), () => this.#resume(record));
    if (here) {
      const { referee, rewind } = here.value;
      [this.#referee, this.#checked] = [referee, true];
      return rewind && judged(rewind, referee.view);
    }
    const { rewind, ticket } = await scheduler.run(payerOf(record), budget, 'resume', this.#saved(record));
    [this.#ticket, this.#checked] = [ticket, true];
    return rewind === null ? null : this.#read(rewind);
  }

  async judge(refereeContext: RefereeContext, input: Input, timing: Timing): Promise<Judged> {
    const { record, scheduler } = refereeContext;
    const keepTime = (after: View): View['clocks'] => clocksAfter(timing, this.#view, input, after);
    const submit = (): Judged => {
      this.#referee ??= requireNoRewind(this.#resume(record));
      return judged(this.#referee.submit(input, keepTime), this.#referee.view);
    };
    try {
      const here = this.#ticket === undefined && (await scheduler.tryHere(payerOf(record), submit));
      if (!here) this.#referee = null;
      const result = here ? here.value : await this.#judgeOnThread(refereeContext, input, timing);
      this.#checked = true;
      return result;
    } catch (error) {
      // After a fault it may be halfway through a procedure.
      if (!(error instanceof Refused)) [this.#referee, this.#ticket, this.#checked] = [null, undefined, false];
      throw error;
    }
  }

  /** Moves on to a step that has been committed. */
  accept({ step, json, view }: Judged): void {
    if (step.seq !== this.#view.seq + 1) throw new Error(`Step ${step.seq} does not follow step ${this.#view.seq}`);
    const save = fullSave(this.#view, view);
    this.#view = view;
    // A referee keeps the dice that it was made with.
    const outdated = step.input.type === 'fresh-dice';
    if (view.result || outdated) this.#referee = null;
    if (save) [this.#checkpoint, this.#since] = [save, []];
    if (save !== view) this.#since.push(json);
    if (!view.busy || outdated) this.#ticket = undefined;
  }

  async #judgeOnThread({ record, scheduler, budget }: RefereeContext, input: Input, timing: Timing): Promise<Judged> {
    const saved = this.#saved(record);
    const { json, outline, message, ticket } = await scheduler.run(
      payerOf(record),
      budget,
      'judge',
      saved,
      input,
      timing,
      process.hrtime.bigint(),
    );
    this.#ticket = ticket;
    const { step, view } = this.#read(outline);
    Object.defineProperty(step, 'events', { get: () => JSON.parse(json).events });
    return { step, json, view, message };
  }

  #read(json: string): Judged {
    const step: Step = JSON.parse(json);
    return { step, json, view: applyPatch(this.#view, step.patch) };
  }

  #resume({ secret, renewals, lobby }: MatchRecord): ReturnType<typeof Referee.resume> {
    const steps = this.#since.map((json) => JSON.parse(json));
    return Referee.resume(this.#checkpoint, steps, committedDice(secret, entropyOf(lobby), renewals));
  }

  #saved({ secret, renewals, lobby }: MatchRecord): SavedGame {
    const checkpoint = pack(this.#checkpoint);
    return { checkpoint, since: this.#since, secret, renewals, entropy: entropyOf(lobby), ticket: this.#ticket };
  }
}
