import { defineConfig } from 'vitest/config';

/** These tests start their own Postgres, Redis, nginx and servers. */
export default defineConfig({
  test: { include: ['test/cluster/**/*.test.ts'], fileParallelism: false, testTimeout: 180_000, hookTimeout: 120_000 },
});
