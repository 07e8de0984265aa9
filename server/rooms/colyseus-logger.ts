import { format } from 'node:util';
import type { Level, Logger } from 'pino';

const QUIET_MS = 10_000;
const MOST_LINES = 20;

type Log = (...parts: unknown[]) => void;

/**
 * Colyseus logs as if to a console, and once for every bad frame or failed try at Redis.
 * Its lines are joined up here, and kept to a few different ones in any ten seconds.
 */
export function colyseusLogger(logger: Logger): Record<Exclude<Level, 'fatal'>, Log> {
  const recent = new Set<string>();
  const at =
    (level: Level): Log =>
    (...parts) => {
      const line = format(...parts);
      if (recent.has(line) || recent.size >= MOST_LINES) return;
      if (recent.size === 0) setTimeout(() => recent.clear(), QUIET_MS).unref();
      recent.add(line);
      logger[level]({ from: 'colyseus' }, line);
    };
  return { trace: at('trace'), debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
