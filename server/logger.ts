import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

/** A failed query's message quotes its parameters, which may be a dice secret. */
const withoutParams = (text: string): string => text.replace(/\nparams: [\s\S]*?(?=\n {4}at |$)/g, '');

/** Only these fields: drivers hang queries, parameters and whole clients on their errors. */
function describeError(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return typeof error === 'string' ? withoutParams(error) : error;
  return {
    type: error.name,
    message: withoutParams(error.message),
    code: 'code' in error ? error.code : undefined,
    stack: withoutParams(error.stack ?? ''),
    cause: depth < 3 && error.cause instanceof Error ? describeError(error.cause, depth + 1) : undefined,
  };
}

export function createLogger(level: Settings['LOG_LEVEL'], destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      serializers: { err: (error) => describeError(error) },
      redact: ['token', 'secret', '*.token', '*.secret'],
      hooks: {
        // Left without a message, pino would copy the error's own, parameters and all.
        logMethod(args, log) {
          if (args.length === 1 && typeof args[0] === 'object') log.call(this, args[0] ?? {}, 'fault');
          else log.apply(this, args);
        },
      },
    },
    destination,
  );
}
