// Installs the dependencies, describes the protocol, and with --build builds the project, if they are out of date.
// With --tests it compiles the server and the SDK for the tests to load.
// It runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = ['client-sdk', 'server', 'web'];

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function refresh(stamp, inputs, what, command) {
  if (inputs.every((input) => modified(input) <= modified(stamp))) return;
  console.error(`${what}…`);
  // All output goes to stderr, as the command that follows may print JSON.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, '');
}

refresh(
  'node_modules/.installed',
  ['package-lock.json'],
  'Installing dependencies',
  'npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
);

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));

if (process.argv.includes('--build')) {
  refresh('dist/.built', ['package-lock.json', ...SOURCES.flatMap(filesIn)], 'Building', 'npm run --silent build');
} else
  refresh('dist/.shapes', filesIn('client-sdk/protocol'), 'Describing the protocol', 'node scripts/write-shapes.js');

if (process.argv.includes('--tests')) {
  refresh(
    'test/dist/.compiled',
    ['package-lock.json', 'tsconfig.json', 'tsconfig.build.json', ...['client-sdk', 'server'].flatMap(filesIn)],
    'Compiling',
    [
      'npm exec --silent -- tsc -p tsconfig.build.json --noCheck --declaration false --sourceMap --outDir test/dist',
      // The tests start hundreds of worker threads, and one file loads in half the time.
      'npm exec --silent -- esbuild server/work/worker.ts --bundle --packages=external --platform=node --format=esm --sourcemap --log-level=warning --outfile=test/dist/server/work/worker.js',
    ].join(' && '),
  );
}
