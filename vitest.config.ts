import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { compiled, NODE_FLAGS } from './test/support/compiled.ts';

/** These need more than Node, and have configurations of their own. */
const APART = ['browser', 'cluster', 'package', 'released-sdk'];

/** On a first run, Vitest starts the largest files first. These are small but slow, and would end it on one core. */
const SLOW = /\/test\/(self-play|server|club)\//;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    return sorted.sort((one, other) => Number(SLOW.test(other.moduleId)) - Number(SLOW.test(one.moduleId)));
  }
}

export default defineConfig({
  plugins: [compiled()],
  test: {
    include: ['test/**/*.test.ts'],
    exclude: APART.map((folder) => `test/${folder}/**`),
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Importing the server afresh for each file would take longer than most files' tests.
    isolate: false,
    execArgv: NODE_FLAGS,
  },
});
