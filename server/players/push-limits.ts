import * as store from '../store/index.ts';
import type { Alert } from './push.ts';

const HOUR = 3_600_000;

/** A host can make these as often as they like, and anyone can be a new host. */
const HOST_TRIGGERED: readonly Alert['message']['kind'][] = ['challenge', 'rematch', 'unseated'];
const FROM_ONE: store.SharedRate = { burst: 2, everyMs: 6 * HOUR };
const FROM_ANYONE: store.SharedRate = { burst: 5, everyMs: HOUR };

/** Whether an alert may ring its player's phone. Asking counts it, for all processes. */
export async function mayTell(db: store.Database, { player, from, occasion, message }: Alert): Promise<boolean> {
  const { match, kind } = message;
  if (from && (await store.isBlockedByAny(db, from, [player]))) return false;
  if (!(await store.isFirstAlert(db, { player, match, kind, occasion }))) return false;
  if (!from || !HOST_TRIGGERED.includes(kind)) return true;
  return (await store.spendPush(db, player, from, FROM_ONE)) && store.spendPush(db, player, 'anyone', FROM_ANYONE);
}
