import type { Matches, MatchesSettings } from './api.ts';

export type * from './api.ts';
export { DEFAULT_TUNING, type Tuning } from './tuning.ts';

/** Opens and migrates the database. Rejects with a plain message if `dataDir` is in use or Postgres is out of reach. */
export declare function openMatches(settings: MatchesSettings): Promise<Matches>;
