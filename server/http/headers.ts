import cors from 'cors';
import type { Request, RequestHandler } from 'express';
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

export function checkOrigin(settings: Settings): RequestHandler {
  return (request, response, next) => {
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
    next();
  };
}

/** It answers any origin, so it must follow `checkOrigin`. */
export const crossOrigin: RequestHandler = cors<Request>((request, answer) =>
  answer(null, {
    origin: true,
    methods: 'GET, POST, PUT, DELETE',
    allowedHeaders: 'Authorization, Content-Type, Last-Event-ID',
    exposedHeaders: VERSION_HEADER,
    // Colyseus's client always offers cookies, though the server sets and reads none.
    credentials: request.path.startsWith(MATCHMAKE),
    maxAge: 7200,
  }),
);
