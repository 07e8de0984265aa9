import { readdirSync, readFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { expect, test } from 'vitest';
import { PATIENCE } from '../../server/patience.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

test('each migration is dated after the one before and not in the future, or drizzle would skip one in silence', () => {
  const { entries } = JSON.parse(read('migrations/meta/_journal.json'));
  const dates = [...entries.map(({ when }) => when), Date.now()];
  expect(dates).toEqual([...new Set(dates)].sort((a, b) => a - b));
  const files = readdirSync(new URL('../../migrations', import.meta.url)).filter((name) => name.endsWith('.sql'));
  expect(files.sort()).toEqual(entries.map(({ tag }) => `${tag}.sql`));
});

test('a token that was not yet a device becomes one, unless it was signed out', async () => {
  const tags = JSON.parse(read('migrations/meta/_journal.json')).entries.map(({ tag }) => tag);
  const database = await PGlite.create();
  const migrate = (tag) => database.exec(read(`migrations/${tag}.sql`));
  for (const tag of tags.slice(0, 7)) await migrate(tag);
  await database.exec(`
    insert into players (id, name, token_hash) values ('away', 'A', 'a'), ('back', 'B', 'b'), ('out', 'C', 'void:out');
    insert into devices (id, player, token_hash, name) values ('phone', 'back', 'b', 'Phone')`);
  await migrate('0007_tokens_to_devices');
  expect((await database.query('select player, token_hash, name from devices order by player')).rows).toEqual([
    { player: 'away', token_hash: 'a', name: 'First device' },
    { player: 'back', token_hash: 'b', name: 'Phone' },
  ]);
  expect((await database.query('select id from players where token_hash is not null')).rows).toEqual([]);
  await database.close();
});

test('each layer gives up before the one outside it', () => {
  const proxy = 1000 * Number(/proxy_read_timeout (\d+)s/.exec(read('deploy/nginx.conf'))[1]);
  const sdk = Number(/SILENCE_MS = (\d+)/.exec(read('client-sdk/http.ts'))[1]);
  const waits = [PATIENCE.statement, PATIENCE.query, PATIENCE.pool + PATIENCE.query, PATIENCE.owner, proxy, sdk];
  expect(waits).toEqual([...new Set(waits)].sort((a, b) => a - b));
});

test('PGlite is pinned, as syncing leans on parts of it that are not public', () => {
  expect(JSON.parse(read('package.json')).dependencies['@electric-sql/pglite']).toMatch(/^\d+\.\d+\.\d+$/);
});

test('the Colyseus packages are pinned, as the rooms and the SDK use parts that are not public', () => {
  for (const file of ['package.json', 'client-sdk/package.json']) {
    const colyseus = Object.entries(JSON.parse(read(file)).dependencies).filter(([name]) => name.includes('colyseus'));
    expect(colyseus.length).toBeGreaterThan(1);
    for (const [, version] of colyseus) expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  }
});
