import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { isLoopback, type Settings } from '../settings.ts';

const hostnameOf = (url: string): string | null => (URL.canParse(url) ? new URL(url).hostname || null : null);

/** Programs send no origin. A page may call from the server's own host, from its reader's machine, or by setting. */
export function isOriginAllowed({ origin, host }: IncomingHttpHeaders, allowed: readonly string[]): boolean {
  if (origin === undefined || allowed.includes('*') || allowed.includes(origin)) return true;
  const hostname = hostnameOf(origin);
  return hostname !== null && (isLoopback(hostname) || hostname === hostnameOf(`http://${host}`));
}

/** The port at which the server is offered to this machine alone; undefined if others are meant to reach it. */
function privatePort({ socket }: IncomingMessage, { HOST, PROXY_LISTEN = '' }: Settings): number | undefined {
  const [, address = '', port] = /^(.*):(\d+)$/.exec(PROXY_LISTEN) ?? [];
  if (isLoopback(address)) return Number(port);
  return isLoopback(HOST) ? socket.localPort : undefined;
}

/**
 * Any site can point its name at 127.0.0.1, and its pages then count as the server's own. Such a page cannot choose
 * its Host header, which has that name and the very port that it called. A proxy's callers name another port.
 */
export function isHostAllowed(request: IncomingMessage, settings: Settings): boolean {
  const { host, forwarded, 'x-forwarded-for': forwardedFor } = request.headers;
  const { ALLOWED_ORIGINS, PUBLIC_ADDRESS, TRUSTED_PROXIES } = settings;
  const ownPort = privatePort(request, settings);
  if (host === undefined || ownPort === undefined || ALLOWED_ORIGINS.includes('*')) return true;
  if (!URL.canParse(`http://${host}`)) return false;
  const { hostname, port } = new URL(`http://${host}`);
  if (isIP(hostname.replace(/[[\]]/g, '')) || /(^|\.)localhost\.?$/.test(hostname)) return true;
  const named = PUBLIC_ADDRESS?.match(/^[^/]/) ? [...ALLOWED_ORIGINS, `http://${PUBLIC_ADDRESS}`] : ALLOWED_ORIGINS;
  if (named.some((origin) => hostnameOf(origin) === hostname)) return true;
  const proxied = TRUSTED_PROXIES.length > 0 || (forwarded ?? forwardedFor) !== undefined;
  return proxied && Number(port || 80) !== ownPort;
}
