import type { IncomingHttpHeaders } from 'node:http';
import { isLoopback } from '../settings.ts';

const hostnameOf = (url: string): string | null => (URL.canParse(url) ? new URL(url).hostname || null : null);

/** Programs send no origin. A page may call from the server's own host, from its reader's machine, or by setting. */
export function isOriginAllowed({ origin, host }: IncomingHttpHeaders, allowed: readonly string[]): boolean {
  if (origin === undefined || allowed.includes('*') || allowed.includes(origin)) return true;
  const hostname = hostnameOf(origin);
  return hostname !== null && (isLoopback(hostname) || hostname === hostnameOf(`http://${host}`));
}
