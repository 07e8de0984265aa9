import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../client-sdk/index.ts';
import { hellfire } from '../support/cli.ts';
import { until } from '../support/daemon.ts';
import { testDataDir } from '../support/database.ts';
import { serverProcess } from './topology.ts';

const packWith = (roll) =>
  JSON.stringify({
    id: 'night-watch',
    name: 'Night Watch',
    rules: [{ name: 'Grim', effects: [{ who: 'unit', grant: `Feel No Pain (${roll})` }] }],
  });

const WATCHMAN = { name: 'Watchman', count: 20, ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 10, rules: ['Grim'] };
const LIST = { packs: ['night-watch'], units: [{ name: 'Watch', points: 100, models: [WATCHMAN] }] };

test('a match keeps its rules when their pack changes or goes, and its replay verifies without the pack', async () => {
  const [{ dataDir, remove }, folder] = await Promise.all([testDataDir(), mkdtemp(join(tmpdir(), 'hellfire-packs-'))]);
  onTestFinished(() => Promise.all([remove(), rm(folder, { recursive: true })]));
  const pack = join(folder, 'watch.json');
  await writeFile(pack, packWith('5+'));
  const server = await serverProcess({ DATA_DIR: dataDir, PACKS_DIR: folder });
  onTestFinished(() => server.daemon.stop());
  await server.start();
  const client = await connect(server.url, { name: 'Watcher' });
  const restart = async (change) => {
    await server.daemon.stop();
    await change;
    await server.start();
  };
  const begin = async () => {
    const seats = [{ army: LIST }, { bot: 'tactician' }];
    const { id } = await client.createMatch({ mission: 'firefight', terrain: 'open', pace: 'full', seats });
    const match = await client.join(id);
    onTestFinished(() => match.leave());
    await match.ready();
    await until('the match to begin', () => match.view.phase !== 'lobby');
    return match;
  };

  const before = await begin();
  await restart(writeFile(pack, packWith('2+')));
  const after = await begin();
  await restart(rm(pack));

  for (const [match, target] of [
    [before, 5],
    [after, 2],
  ]) {
    const stop = match.onDecision((decision) => match.act(decision, decision.default));
    const roll = await until(
      'a Feel No Pain roll',
      async () =>
        (await match.events()).flatMap(({ events }) => events).find(({ purpose }) => purpose === 'feel-no-pain'),
      120_000,
    );
    expect(roll.target).toBe(target);
    stop();
    await match.concede();
  }
  const replay = join(folder, 'replay.json');
  await writeFile(replay, await (await fetch(`${server.url}/api/matches/${before.id}/replay`)).text());
  expect(await hellfire(['verify', replay])).toMatchObject({ code: 0, stderr: '' });
});
