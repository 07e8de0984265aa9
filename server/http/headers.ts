import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { Refused, VERSION_HEADER } from '../../client-sdk/protocol/index.ts';
import { isHostAllowed, isOriginAllowed } from '../guards/origins.ts';
import { VERSION } from '../package.ts';
import type { Settings } from '../settings.ts';
import { MATCHMAKE } from './paths.ts';

/** Nothing here may assume HTTPS: a home network has none. A proxy that adds it should add HSTS too. */
export const securityHeaders: RequestHandler = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // A match's socket may be at another process's address.
      connectSrc: ["'self'", 'ws:', 'wss:'],
      imgSrc: ["'self'", 'data:', 'blob:'],
      fontSrc: ["'self'", 'data:'],
      styleSrc: ["'self'", "'unsafe-inline'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

export function crossOrigin(settings: Settings): RequestHandler {
  return (request, response, next) => {
    const { origin } = request.headers;
    response.vary('Origin').set(VERSION_HEADER, VERSION);
    if (!isHostAllowed(request, settings)) {
      throw new Refused(
        'forbidden',
        'This server answers only to localhost. To reach it by another name, add that to ALLOWED_ORIGINS',
      );
    }
    if (!isOriginAllowed(request.headers, settings.ALLOWED_ORIGINS)) {
      throw new Refused('forbidden', "This page's origin is not in the server's ALLOWED_ORIGINS");
    }
    if (origin)
      response.set({ 'Access-Control-Allow-Origin': origin, 'Access-Control-Expose-Headers': VERSION_HEADER });
    // Colyseus's client always offers cookies, though the server sets and reads none.
    if (request.path.startsWith(MATCHMAKE)) response.set('Access-Control-Allow-Credentials', 'true');
    if (request.method !== 'OPTIONS') return next();
    response.set({
      'Access-Control-Allow-Methods': 'GET, POST, PUT, DELETE',
      'Access-Control-Allow-Headers': 'Authorization, Content-Type, Last-Event-ID',
      'Access-Control-Max-Age': '7200',
    });
    response.status(204).end();
  };
}
