import { LRUCache } from 'lru-cache';
import {
  type Army,
  type ArmyChoice,
  type CheckArmy,
  type CheckedTable,
  type GameSetup,
  MISSION_IDS,
  type MissionDefinition,
  type MissionFile,
  type MissionId,
  type MissionReview,
  type MissionTrial,
  type View,
} from '../../../client-sdk/protocol/index.ts';
import { armiesFor, definitionOf, type NamesMission, presetArmy } from '../../rules/index.ts';
import { sha256 } from '../../secrets.ts';
import { trialOf, trialSetup } from '../../simulation/index.ts';
import {
  type Budget,
  type ListOrFile,
  type Payer,
  pack,
  type ReplaySource,
  type Scheduler,
  unpack,
} from '../../work/index.ts';

export interface Muster {
  first: View;
  /** By seat, and their fingerprint. */
  armies: readonly Army[];
  lists: string;
}

const asker = (id: string): Payer => ({ rank: 'player', id });

const prints = new WeakMap<object, string>();

/** A run of a game between bots may be this many times the work of one question. */
const TRIAL = 5;

function fingerprintOf(data: Army | MissionDefinition): string {
  const print = prints.get(data) ?? sha256(JSON.stringify(data));
  prints.set(data, print);
  return print;
}

/**
 * Reads lists and lays out games, on worker threads. `by` names the player or address whose time it is.
 * Most matches have the same armies and tables as others, so they share what was made of them.
 */
export class Setups {
  readonly #scheduler: Scheduler;
  readonly #budgets: Record<'list' | 'table' | 'mission' | 'position' | 'trial', Budget>;
  readonly #armies = new LRUCache<string, Army>({ max: 100 });
  readonly #musters = new LRUCache<string, Muster>({ max: 100 });
  #stocks: string | undefined;

  constructor(scheduler: Scheduler, operations: number) {
    this.#scheduler = scheduler;
    this.#budgets = {
      list: { operations, what: 'That list' },
      table: { operations, what: 'That set-up' },
      mission: { operations, what: 'That mission' },
      position: { operations: 2 * operations, what: 'That replay' },
      trial: { operations: TRIAL * operations, what: 'That game' },
    };
  }

  /** An operator's mission comes with its definition too, as its file may be changed or taken away. */
  async mission(by: string, choice: MissionId | MissionFile): Promise<NamesMission> {
    if (MISSION_IDS.some((id) => id === choice)) return { mission: choice as MissionId };
    const definition =
      typeof choice === 'string'
        ? definitionOf({ mission: choice })
        : await this.#scheduler.run(asker(by), this.#budgets.mission, 'checkMission', choice);
    return { mission: definition.info.id, definition };
  }

  reviewMission(by: string, mission: MissionFile | string | Uint8Array): Promise<MissionReview> {
    return this.#scheduler.run(asker(by), this.#budgets.mission, 'reviewMission', mission);
  }

  /** It ranks with the bots of matches, which is behind every order and query. */
  async tryMission(by: string, named: NamesMission, game: number): Promise<MissionTrial> {
    let { first: view } = await this.muster(by, trialSetup(named, game));
    while (!view.result)
      view = unpack(
        await this.#scheduler.run({ rank: 'bot', id: by }, this.#budgets.trial, 'runTrial', pack(view), game),
      );
    return trialOf(view, view.result);
  }

  async position(
    by: string,
    replay: string,
    step: number,
    source: ReplaySource,
  ): Promise<{ opening: View; finalHash: string }> {
    const read = await this.#scheduler.run(asker(by), this.#budgets.position, 'readPosition', replay, step, source);
    return { ...read, opening: unpack(read.opening) };
  }

  async army(by: string, choice: ArmyChoice | undefined): Promise<Army | undefined> {
    if (typeof choice !== 'object') return choice === undefined ? undefined : presetArmy(choice);
    const key = sha256(JSON.stringify(choice));
    const army: Army =
      this.#armies.get(key) ?? JSON.parse(await this.#scheduler.run(asker(by), this.#budgets.list, 'readArmy', choice));
    this.#armies.set(key, army);
    return army;
  }

  async muster(by: string, setup: GameSetup): Promise<Muster> {
    const posts = setup.seats.map(({ side, army, units }) => [side, army && fingerprintOf(army), units]);
    const key = sha256(
      JSON.stringify([setup.definition ? fingerprintOf(setup.definition) : setup.mission, setup.options, posts]),
    );
    const muster = this.#musters.get(key) ?? (await this.#musterOnThread(by, setup));
    this.#musters.set(key, muster);
    const seats = muster.first.seats.map((seat, id) => ({ ...seat, name: setup.seats[id]?.name ?? seat.name }));
    return { ...muster, first: { ...muster.first, seats } };
  }

  checkTable(by: string, setup: GameSetup): Promise<CheckedTable> {
    return this.#scheduler.run(asker(by), this.#budgets.table, 'checkTable', setup);
  }

  /** Null for a list with faults. */
  tryList(by: string, list: unknown): Promise<Army | null> {
    return this.#scheduler.run(asker(by), this.#budgets.list, 'tryList', list);
  }

  /** A `CheckedArmy`, as JSON text. */
  checkList(by: string, list: ListOrFile, limits: Omit<CheckArmy, 'list'>): Promise<string> {
    return this.#scheduler.run(asker(by), this.#budgets.list, 'checkList', list, limits);
  }

  /** An `ArmyReview`, as JSON text. */
  reviewList(by: string, list: ListOrFile): Promise<string> {
    return this.#scheduler.run(asker(by), this.#budgets.list, 'reviewList', list);
  }

  /** Every `PackStock`, as JSON text. */
  async packStocks(by: string): Promise<string> {
    this.#stocks ??= await this.#scheduler.run(asker(by), this.#budgets.list, 'packStocks');
    return this.#stocks;
  }

  async #musterOnThread(by: string, setup: GameSetup): Promise<Muster> {
    const first = unpack(await this.#scheduler.run(asker(by), this.#budgets.table, 'muster', setup));
    const armies = armiesFor(setup);
    return { first, armies, lists: sha256(JSON.stringify(armies)).slice(0, 16) };
  }
}
