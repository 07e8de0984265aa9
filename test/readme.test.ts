import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { startTestServer } from './support/server.ts';

test("the README's example plays a match", async () => {
  const [, example] = readFileSync('README.md', 'utf8').match(/```ts\r?\n(.*?)```/s);
  const server = await startTestServer();
  try {
    const program = example.replace('http://localhost:2567', server.url);
    const { stdout } = await promisify(execFile)(process.execPath, [
      '--import',
      'tsx',
      '--input-type=module',
      '-e',
      program,
    ]);
    expect(stdout).toMatch(/^(Victory for|A draw)/);
  } finally {
    await server.close();
  }
});

test.each(['README.md', ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? [`docs/${file}`] : []))])(
  'the links in %s lead somewhere',
  (page) => {
    const targets = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
  },
);
