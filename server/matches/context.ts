import type { Logger } from 'pino';
import type { Committer, Database } from '../store/index.ts';
import type { MatchMetrics } from './api.ts';
import type { Lease } from './lease.ts';
import type { Tuning } from './tuning.ts';
import type { Turnstile } from './turnstile.ts';

/** What the matches of one process share. */
export interface Context {
  db: Database;
  committer: Committer;
  lease: Lease;
  turnstile: Turnstile;
  tuning: Tuning;
  logger: Logger;
  metrics: MatchMetrics;
}
