import { z } from 'zod';
import { createMatchSchema, matchFilterSchema, nameSchema, Refused } from '../../client-sdk/protocol/index.ts';
import { Committer, openDatabase, stepsAfter } from '../store/index.ts';
import type { Matches, MatchesSettings, MatchMetrics } from './api.ts';
import { readMatch, readPage, readReplay } from './archive.ts';
import { chatHistory } from './chat.ts';
import type { Context } from './context.ts';
import { foundMatch } from './founding.ts';
import { infoOf } from './info.ts';
import { Lease } from './lease.ts';
import { allReady } from './lobby.ts';
import { Registry } from './registry.ts';
import { Roll } from './roll.ts';
import { DEFAULT_TUNING } from './tuning.ts';
import { Turnstile } from './turnstile.ts';

const NO_METRICS: MatchMetrics = { committed: () => {}, incident: () => {} };
const LAST_POSSIBLE_SEQ = 2 ** 31 - 1;

function parsed<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { success, data, error } = schema.safeParse(value);
  if (!success) throw new Refused('malformed', z.prettifyError(error));
  return data;
}

/** Opens and migrates the database. Rejects with a plain message if `dataDir` is in use or Postgres is out of reach. */
export async function openMatches(settings: MatchesSettings): Promise<Matches> {
  const { logger, metrics = NO_METRICS } = settings;
  const tuning = { ...DEFAULT_TUNING, ...settings.tuning };
  const db = await openDatabase(settings);
  const lease = new Lease(db, tuning, logger, settings.address);
  const committer = new Committer(db, (steps, seconds) => metrics.committed(steps, seconds));
  const context: Context = { db, committer, lease, turnstile: new Turnstile(), tuning, logger, metrics };
  const registry = new Registry(context);
  const roll = new Roll(db);
  await lease.begin(registry).catch(async (error: unknown) => {
    await db.close();
    throw error;
  });
  let closed: Promise<void> | undefined;

  return {
    processId: lease.processId,
    get ready() {
      return lease.held && !registry.closing;
    },
    get loaded() {
      return registry.size;
    },

    createPlayer: async (name) => roll.enrol(parsed(nameSchema, name)),
    authenticate: (token) => roll.identify(token),

    async create(host, request) {
      const record = await foundMatch(context, host, parsed(createMatchSchema, request));
      if (allReady(record.lobby)) await registry.wake(record.id);
      return infoOf(record, host);
    },
    list: async (player, filter) => readPage(db, player, parsed(matchFilterSchema, filter)),
    info: async (id, caller) => infoOf(await readMatch(db, id, caller), caller.player),
    async steps(id, caller, after, limit) {
      await readMatch(db, id, caller);
      return (await stepsAfter(db, id, Math.min(after, LAST_POSSIBLE_SEQ), limit)).map((json) => JSON.parse(json));
    },
    replay: async (id, caller) => readReplay(db, await readMatch(db, id, caller)),
    chat: async (id, caller) => chatHistory(db, await readMatch(db, id, caller), caller.player),

    open: (id) => registry.open(id),
    close() {
      closed ??= registry
        .drain()
        .then(() => lease.end())
        .then(() => db.close());
      return closed;
    },
  };
}
