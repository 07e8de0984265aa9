import { defineConfig } from 'vitest/config';
import { compiled, NODE_FLAGS } from './test/support/compiled.ts';

/** These need more than Node, and have configurations of their own. */
const APART = ['browser', 'cluster', 'package', 'released-sdk'];

export default defineConfig({
  plugins: [compiled()],
  test: {
    include: ['test/**/*.test.ts'],
    exclude: APART.map((folder) => `test/${folder}/**`),
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Importing the server afresh for each file would take longer than most files' tests.
    isolate: false,
    execArgv: NODE_FLAGS,
  },
});
