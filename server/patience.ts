/**
 * How long each layer waits, in milliseconds. Each gives up before the one outside it, so a client hears the cause,
 * and the proxy does not take a busy server for a dead one. nginx waits 5 s (deploy/nginx.conf), and the SDK 6.
 * Waiting for a thread has no deadline: on a busy machine, such a request is only slower.
 */
export const PATIENCE = {
  /** For a free connection, or a new one. */
  pool: 1200,
  /** Postgres itself cancels a statement. */
  statement: 2500,
  /** Postgres is taken to be out of reach. */
  query: 3000,
  /** For the process that owns a match to answer a call that was passed on to it. */
  owner: 4500,
  /** The same for a suggestion, as the general thinks at the lowest priority. nginx and the SDK wait 120 s for one. */
  suggestion: 110_000,
} as const;
