/**
 * Has tests load the server and the SDK as the compiler emits them. Vitest's own loader reads every import through a
 * getter, which about doubles the time of a game, and each worker thread would have to bundle its own code.
 */
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const ROOT = fileURLToPath(new URL('../..', import.meta.url)).replaceAll('\\', '/');
const COMPILED = `${ROOT}test/dist/`;

/** Node keeps its bytecode here, for the next thread or process that loads the same files. */
export const COMPILE_CACHE = { NODE_COMPILE_CACHE: `${ROOT}node_modules/.cache/bytecode` };

/** Each test database would otherwise spend seconds optimising PGlite's WebAssembly. */
export const NODE_FLAGS = ['--liftoff-only'];

/** Where a file of the server or the SDK is compiled to, given its path from the project's root. */
export const compiledFile = (source: string) => COMPILED + source.replace(/\.ts$/, '.js');

export function compiled(): Plugin {
  execFileSync(process.execPath, [`${ROOT}scripts/ready.js`, '--tests'], { stdio: 'inherit' });
  return {
    name: 'compiled',
    enforce: 'pre',
    config: () => ({ test: { env: COMPILE_CACHE, server: { deps: { external: [/\/test\/dist\//] } } } }),
    async resolveId(id, importer) {
      const source = (await this.resolve(id, importer))?.id.replace(ROOT, '') ?? '';
      return /^(server|client-sdk)\/.*\.ts$/.test(source) ? compiledFile(source) : undefined;
    },
  };
}
