import { fileURLToPath } from 'node:url';
import express, { Router } from 'express';

const NOT_BUILT = 'The server is running, but the browser table has not been built. Run: npm run build:web\n';

/** The browser table. Vite names each asset after its contents, so those never go stale. */
export function browserTable(folder: URL): Router {
  return Router()
    .use('/assets', express.static(fileURLToPath(new URL('assets/', folder)), { immutable: true, maxAge: '1y' }))
    .use(express.static(fileURLToPath(folder)))
    .get('/', (_request, response) => {
      response.status(503).type('text').send(NOT_BUILT);
    });
}
