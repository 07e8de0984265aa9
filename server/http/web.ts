import { fileURLToPath } from 'node:url';
import express, { type RequestHandler, Router } from 'express';
import { REFERENCE_DIR } from '../package.ts';

const NOT_BUILT = 'The server is running, but the browser table has not been built. Run: npm run build:web\n';

/** The page that shows the OpenAPI document, at `reference`. */
export const apiReference: RequestHandler = express.static(fileURLToPath(REFERENCE_DIR), {
  extensions: ['html'],
  redirect: false,
});

/** The browser table. Vite names each asset after its contents, so those never go stale. */
export function browserTable(folder: URL): Router {
  return Router()
    .use('/assets', express.static(fileURLToPath(new URL('assets/', folder)), { immutable: true, maxAge: '1y' }))
    .use(express.static(fileURLToPath(folder)))
    .get('/', (_request, response) => {
      response.status(503).type('text').send(NOT_BUILT);
    });
}
