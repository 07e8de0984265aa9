import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';
import type * as today from '../../client-sdk/index.ts';
import type * as protocol from '../../client-sdk/protocol/index.ts';
import { releases } from '../compatibility/releases.ts';

/** Its `protocol` says which decisions and orders were known in its day. */
export type Sdk = typeof today & { protocol: typeof protocol };

/** From `git archive` of the release's commit. It runs on today's dependencies, as an installed copy may. */
async function build(archive: string): Promise<Sdk> {
  const folder = mkdtempSync(join(tmpdir(), 'hellfire-sdk-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  execFileSync('tar', ['-xzf', archive], { cwd: folder });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const compile = ['node_modules/typescript/bin/tsc', '-p', 'client-sdk/tsconfig.build.json', '--noCheck'];
  execFileSync(process.execPath, compile, { cwd: folder });
  const load = (file) => import(join(folder, 'client-sdk/dist', file));
  return { ...(await load('index.js')), protocol: await load('protocol/index.js') };
}

export const releasedSdks = () =>
  Promise.all(
    releases().map(async ({ version, folder }) => ({ version, sdk: await build(join(folder, 'sdk.tar.gz')) })),
  );
