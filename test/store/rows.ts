import { randomBytes } from 'node:crypto';
import { pino } from 'pino';
import { afterAll } from 'vitest';
import { beginLease, claim, insertMatch, openDatabase, renewLease } from '../../server/store/index.ts';
import { testDatabase } from '../support/database.ts';

export const logger = pino({ level: 'silent' });
const newId = () => randomBytes(8).toString('hex');
const player = (name) => ({ id: newId(), name });

/** A database for one test file, in which the processes `a` and `b` hold leases. */
export async function openStore() {
  const { settings, remove } = await testDatabase();
  const db = await openDatabase({ ...settings, logger });
  afterAll(() => db.close().then(remove));
  await renewLease(db, 'a', 3000);
  for (const process of ['a', 'b']) await beginLease(db, process, undefined);

  async function add(changes = {}, first = { seq: 0, seats: [] }) {
    const record = {
      id: newId(),
      mission: 'firefight',
      status: 'open',
      private: false,
      host: player('Host'),
      clock: { type: 'untimed' },
      seats: [],
      progress: { turn: 0, waits: [], result: null, finalHash: null, finishedAt: null },
      lobby: { options: {}, pace: 'full', seats: [], armies: [], lists: '' },
      keys: null,
      secret: randomBytes(32).toString('hex'),
      rematch: null,
      rules: 1,
      createdAt: new Date(),
      changedAt: new Date(),
      ...changes,
    };
    await insertMatch(db, record, first, new Date(Date.now() + 3_600_000));
    return record;
  }

  return {
    db,
    add,
    sql: (text, values = []) => db.run({ name: newId(), text }, values),
    owned: async (owner = 'a') => (await claim(db, (await add()).id, owner, 1)).grant,
  };
}
