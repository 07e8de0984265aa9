/** What worker threads do. Arguments and results are plain data. */

import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import {
  type Army,
  type ArmyChoice,
  type BotName,
  type CheckArmy,
  type CheckedArmy,
  committedDice,
  type Decision,
  type GameSetup,
  type Input,
  type MissionDefinition,
  type MissionFile,
  type Order,
  packStep,
  type Query,
  Refused,
  type Renewal,
  type StepMessage,
  type Suggestion,
  type View,
} from '../../client-sdk/protocol/index.ts';
import { createBot, suggest } from '../bots/index.ts';
import { parseArmyFile, reviewList, tryList } from '../lists/index.ts';
import * as rules from '../rules/index.ts';
import { spend } from '../rules/work.ts';
import { runTrial } from '../simulation/index.ts';
import { requireNoRewind } from './no-rewind.ts';
import { type PackedView, pack, unpack } from './packing.ts';
import { outlineReview, surveyStretch, tryRound } from './review-tasks.ts';
import { readPosition, reviewMission } from './set-up-tasks.ts';

/** All that is needed to pick a game up. */
export interface SavedGame {
  checkpoint: PackedView;
  /** The JSON of the steps since. */
  since: readonly string[];
  secret: string;
  renewals: readonly Renewal[];
  entropy: readonly string[];
  /** Names the referee that made the last step, which a thread may have kept. */
  ticket: string | undefined;
}

/** A step, in each form that the main thread needs. Its events may be megabytes, too many to parse there. */
export interface JudgedStep {
  json: string;
  /** The JSON of the step without its events. */
  outline: string;
  message: StepMessage;
  ticket: string;
}

export type ListOrFile = CheckArmy['list'] | Uint8Array;

/** Those that are in the middle of a procedure, which would be slow to run again from its start. */
const referees = new LRUCache<string, rules.Referee>({ max: 32 });

function resume({ checkpoint, since, secret, renewals, entropy }: SavedGame): ReturnType<typeof rules.Referee.resume> {
  const steps = since.map((json) => JSON.parse(json));
  return rules.Referee.resume(unpack(checkpoint), steps, committedDice(secret, entropy, renewals));
}

function keep(referee: rules.Referee, ticket: string = randomUUID()): string {
  if (referee.view.busy) referees.set(ticket, referee);
  return ticket;
}

/** The work of reading a list is in step with its size, and is counted beforehand. */
function paidFor<List>(list: List): List {
  spend(100 * JSON.stringify(list ?? null).length);
  return list;
}

const listIn = (given: ListOrFile): Record<string, unknown> =>
  paidFor(typeof given === 'string' || given instanceof Uint8Array ? parseArmyFile(given) : given);

export const TASKS = {
  /** With the JSON of a rewind, if today's rules do not reproduce the steps. */
  resume(game: SavedGame): { rewind: string | null; ticket: string } {
    const { referee, rewind } = resume(game);
    return { rewind: rewind && JSON.stringify(rewind), ticket: keep(referee) };
  },

  /** `askedAt` is `process.hrtime` at `timing.now`, as all threads share that clock. */
  judge(game: SavedGame, input: Input, timing: rules.Timing, askedAt: bigint): JudgedStep {
    const { ticket = '' } = game;
    const referee = referees.get(ticket) ?? requireNoRewind(resume(game));
    // If it is stopped halfway, it must not be found again.
    referees.delete(ticket);
    const { view: before } = referee;
    // The next decision's time starts when it has been worked out, however long the job waited for a thread.
    const keepTime = (after: View): View['clocks'] =>
      rules.clocksAfter(
        { ...timing, now: timing.now + Number((process.hrtime.bigint() - askedAt) / 1_000_000n) },
        before,
        input,
        after,
      );
    try {
      const step = referee.submit(input, keepTime);
      const outline = JSON.stringify({ ...step, events: [] });
      return { json: JSON.stringify(step), outline, message: packStep(step.seq, step.events), ticket: keep(referee) };
    } catch (error) {
      if (error instanceof Refused && ticket) keep(referee, ticket);
      throw error;
    }
  },

  query: (view: PackedView, query: Query): object => rules.answerQuery(unpack(view), query),

  decide: (view: PackedView, decision: Decision, bot: BotName, seed: string): Order =>
    createBot(bot, seed).decide(unpack(view), decision),

  suggest: (view: PackedView, decision: Decision): Suggestion => suggest(unpack(view), decision),

  muster: (setup: GameSetup): PackedView => pack(rules.muster(setup)),

  checkTable: rules.checkTable,

  readArmy: (choice: ArmyChoice): string => JSON.stringify(rules.readArmy(paidFor(choice))),

  tryList: (list: unknown): Army | null => tryList(paidFor(list)),

  checkList(given: ListOrFile, { mission, pointsCap }: Omit<CheckArmy, 'list'>): string {
    const list = listIn(given);
    const army = rules.readArmy(list);
    const info = mission === undefined ? undefined : rules.definitionOf({ mission }).info;
    rules.checkArmy(army, rules.limitsOf(info, pointsCap));
    return JSON.stringify({ list, army } satisfies CheckedArmy);
  },

  checkMission: (file: MissionFile): MissionDefinition => rules.checkMission(paidFor(file)),

  reviewMission,

  runTrial: (view: PackedView, game: number): PackedView => pack(runTrial(unpack(view), game)),

  readPosition,

  outlineReview,

  surveyStretch,

  tryRound,

  packStocks: (): string => JSON.stringify(rules.packStocks()),

  reviewList: (given: ListOrFile): string => JSON.stringify(reviewList(listIn(given), rules.MISSION_INFOS)),
};

export type TaskName = keyof typeof TASKS;
export type Arguments<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>;
export type Result<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;
