import type { Logger } from 'pino';
import { type Refusal, Refused } from '../client-sdk/protocol/index.ts';
import type { StorageGuard } from './guards/storage.ts';
import type { Matches } from './matches/index.ts';
import type { Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';

/** What rooms and routes share. */
export interface ServerContext {
  settings: Settings;
  logger: Logger;
  metrics: Metrics;
  matches: Matches;
  storage: StorageGuard;
}

/** What a client is told of a failure. A fault's own words stay in the log. */
export function refusalFor(error: unknown, { logger, metrics }: ServerContext, match?: string): Refusal {
  if (!(error instanceof Refused)) logger.error({ err: error, match }, 'request failed');
  const refusal: Refusal =
    error instanceof Refused ? error.refusal : { code: 'internal', message: 'The server failed, and has logged why' };
  metrics.refusals.inc({ code: refusal.code });
  return refusal;
}
