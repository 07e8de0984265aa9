import { defineConfig } from 'vitest/config';
import { compiled, NODE_FLAGS } from '../support/compiled.ts';

export default defineConfig({
  plugins: [compiled()],
  test: {
    include: ['test/browser/*.test.ts'],
    globalSetup: 'test/browser/build.ts',
    // Each file has its own server and browser, and spends much of its time waiting on them.
    maxWorkers: 2,
    isolate: false,
    execArgv: NODE_FLAGS,
    testTimeout: 240_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
