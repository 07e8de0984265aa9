import type { Database, Statement } from './database.ts';
import type { Grant, MatchRecord, Progress, Status } from './records.ts';

/** How a step changes its match's row. Most steps change nothing there. */
export interface Listing {
  status: Status;
  progress: Progress;
  toMove: readonly string[];
  rules: number;
  /** Only for the step that gives a restored match fresh dice. */
  renewals?: MatchRecord['renewals'];
}

export interface Commit {
  grant: Grant;
  seq: number;
  json: string;
  hash: string;
  retryKey: string | null;
  listing: Listing | null;
}

interface Waiting {
  commit: Commit;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

const MOST_IN_A_GROUP = 500;
/** A longer step is stored by itself, so that no other waits for it. */
const LONG_STEP = 100_000;
/** Once a statement has been out for this long, a second may start beside it. Any sooner, and groups would only shrink. */
const SLOW_MS = 4;
const MOST_IN_FLIGHT = 2;

/**
 * The row lock orders each commit with any claim of the match: it lands before the claim, or not at all.
 * Lists travel as lines, which need no escaping, as JSON holds no line break.
 */
const COMMIT: Statement = {
  name: 'commit-steps',
  text: `
    with stored as (
      insert into steps (match, seq, body, hash, retry_key)
      select step.match, step.seq, step.body, step.hash, nullif(step.retry_key, '')
      from unnest(
        string_to_array($1, E'\\n'), string_to_array($2, E'\\n')::int[], string_to_array($3, E'\\n')::int[],
        string_to_array($4, E'\\n'), string_to_array($5, E'\\n'), string_to_array($6, E'\\n')
      ) as step (match, epoch, seq, body, hash, retry_key),
      lateral (select from matches where id = step.match and epoch = step.epoch for no key update) as owned
      on conflict do nothing
      returning match
    ), updated as (
      update matches
      set status = new.status, progress = new.progress, to_move = new."toMove", rules = new.rules, owed_ms = 0,
        renewals = coalesce(new.renewals::text, matches.renewals), restored = restored and new.renewals is null
      from json_to_recordset($7::text::json)
        as new (id text, status text, progress text, "toMove" text[], rules int, renewals json)
      where $7 <> '[]' and matches.id = new.id and matches.id = any(array(select match from stored))
    )
    select match from stored`,
};

function parametersOf(commits: readonly Commit[]): string[] {
  const lines = (field: (commit: Commit) => string | number | null): string => commits.map(field).join('\n');
  const listings = commits.flatMap(({ grant, listing }) =>
    listing ? [{ id: grant.id, ...listing, progress: JSON.stringify(listing.progress) }] : [],
  );
  return [
    lines(({ grant }) => grant.id),
    lines(({ grant }) => grant.epoch),
    lines(({ seq }) => seq),
    lines(({ json }) => json),
    lines(({ hash }) => hash),
    lines(({ retryKey }) => retryKey),
    JSON.stringify(listings),
  ];
}

/** Stores the steps of all waiting matches in one statement. Those that come meanwhile form the next group. */
export class Committer {
  readonly #db: Database;
  readonly #onCommitted: (steps: number, seconds: number) => void;
  readonly #waiting: Waiting[] = [];
  #inFlight = 0;
  /** Whether a group is being gathered, or has only just been sent. */
  #holding = false;

  constructor(db: Database, onCommitted: (steps: number, seconds: number) => void) {
    this.#db = db;
    this.#onCommitted = onCommitted;
  }

  /** Resolves to false if the grant is void or the step's place is taken. If it rejects, the outcome is unknown. */
  commit(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      this.#gather();
    });
  }

  /** Waits out this turn of the event loop, so that orders that arrived together are stored together. */
  #gather(): void {
    if (this.#holding || this.#inFlight === MOST_IN_FLIGHT || this.#waiting.length === 0) return;
    this.#holding = true;
    this.#inFlight++;
    setImmediate(async () => {
      const stored = this.#store(this.#nextGroup()).then(() => this.#inFlight--);
      await new Promise((resolve) => {
        const slow = setTimeout(resolve, SLOW_MS);
        void stored.then(() => resolve(clearTimeout(slow)));
      });
      this.#holding = false;
      this.#gather();
      await stored;
      this.#gather();
    });
  }

  /** Results come back by match, so a group holds no match twice, as it might under an old grant and a new. */
  #nextGroup(): Waiting[] {
    const ids = new Set<string>();
    for (const { commit } of this.#waiting) {
      const isLong = commit.json.length > LONG_STEP;
      if (ids.size === MOST_IN_A_GROUP || ids.has(commit.grant.id) || (isLong && ids.size > 0)) break;
      ids.add(commit.grant.id);
      if (isLong) break;
    }
    return this.#waiting.splice(0, ids.size);
  }

  async #store(group: readonly Waiting[]): Promise<void> {
    const began = performance.now();
    try {
      const rows = await this.#db.run<{ match: string }>(COMMIT, parametersOf(group.map(({ commit }) => commit)));
      const stored = new Set(rows.map(({ match }) => match));
      for (const { commit, resolve } of group) resolve(stored.has(commit.grant.id));
      this.#onCommitted(stored.size, (performance.now() - began) / 1000);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }
}
