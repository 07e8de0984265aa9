import type { Logger } from 'pino';
import type { Announcements, Push, Tokens } from '../players/index.ts';
import type { Committer, Database } from '../store/index.ts';
import type { Scheduler } from '../work/index.ts';
import type { MatchMetrics } from './api.ts';
import type { Setups } from './lobby/setups.ts';
import type { Lease } from './ownership/lease.ts';
import type { Time } from './time.ts';
import type { Tuning } from './tuning.ts';

/** What the matches of one process share. */
export interface MatchesContext {
  db: Database;
  committer: Committer;
  lease: Lease;
  time: Time;
  scheduler: Scheduler;
  setups: Setups;
  announcements: Announcements;
  tokens: Tokens;
  push: Push;
  turnListeners: ((player: string, match: string) => void)[];
  challengeListeners: ((player: string, match: string) => void)[];
  tuning: Tuning;
  logger: Logger;
  metrics: MatchMetrics;
}
