import type { z } from 'zod';
import {
  type MatchPage,
  type matchFilterSchema,
  type Player,
  REPLAY_FORMAT,
  Refused,
  type ReplayFile,
} from '../../client-sdk/protocol/index.ts';
import { type Database, findMatch, firstView, listMatches, type MatchRecord, stepsAfter } from '../store/index.ts';
import type { Caller } from './api.ts';
import { admit, diceOf, summaryOf } from './info.ts';
import { noSuchMatch } from './refusals.ts';
import { isId } from './secrets.ts';

export async function readMatch(db: Database, id: string, caller: Caller): Promise<MatchRecord> {
  const record = isId(id) ? await findMatch(db, id) : undefined;
  if (!record) throw noSuchMatch();
  admit(record, caller);
  return record;
}

export async function readPage(
  db: Database,
  caller: Player | null,
  { status, mission, player, mine, yourMove, limit, cursor }: z.output<typeof matchFilterSchema>,
): Promise<MatchPage> {
  if ((mine || yourMove) && !caller) throw new Refused('unauthorised', 'Listing your own matches needs your token.');
  if (cursor !== undefined && !/^\d{1,15}$/.test(cursor)) {
    throw new Refused('malformed', "The cursor must be a page's `next`.");
  }
  if (player !== undefined && !isId(player)) return { matches: [], next: null };
  const rows = await listMatches(db, {
    status,
    mission,
    player,
    member: mine || yourMove ? caller?.id : undefined,
    toMove: yourMove ? caller?.id : undefined,
    before: cursor === undefined ? undefined : Number(cursor),
    limit: limit + 1,
  });
  const page = rows.slice(0, limit);
  return {
    matches: page.map((row) => summaryOf(row, caller)),
    next: rows.length > limit ? String(page.at(-1)?.number) : null,
  };
}

/** The steps go out as they were stored and hashed, without being parsed. */
export async function readReplay(db: Database, record: MatchRecord): Promise<string> {
  const { id, rules, progress } = record;
  if (progress.finalHash === null) throw new Refused('not-finished', 'A match has no replay until it is over.');
  const [first, steps] = await Promise.all([firstView(db, id), stepsAfter(db, id, 0)]);
  const head: Omit<ReplayFile, 'steps'> = {
    type: 'hellfire-replay',
    format: REPLAY_FORMAT,
    rules,
    id,
    dice: diceOf(record),
    finalHash: progress.finalHash,
    first,
  };
  return `${JSON.stringify(head).slice(0, -1)},"steps":[${steps.join(',')}]}`;
}
