import { execSync } from 'node:child_process';

/** Vitest's NODE_ENV would make it a development build. */
export function setup() {
  execSync('npm run -s build:web && npm run -s build:reference', { env: { ...process.env, NODE_ENV: 'production' } });
}
