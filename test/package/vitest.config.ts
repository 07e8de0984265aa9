import { defineConfig } from 'vitest/config';

/** These tests install from the npm registry. */
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], fileParallelism: false, testTimeout: 300_000, hookTimeout: 300_000 },
});
