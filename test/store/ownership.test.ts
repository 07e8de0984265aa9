import { expect, test } from 'vitest';
import * as store from '../../server/store/index.ts';
import { openStore } from './rows.ts';

const { db, add, owned, sql } = await openStore();
const line = { from: { id: 'someone', name: 'Someone' }, id: 1, channel: 'all', text: 'hello' };

test('of two processes that claim a match together, one gets it', async () => {
  const { id } = await add();
  const claims = await Promise.all(['a', 'b'].map((process) => store.claim(db, id, process, 1)));
  expect(claims.filter(Boolean)).toHaveLength(1);
  expect((await store.ownerOf(db, id)).owner).toBe(claims[0] ? 'a' : 'b');
});

test('neither older rules nor a process with no lease can claim a match', async () => {
  const { id } = await add({ rules: 2 });
  expect(await store.claim(db, id, 'a', 1)).toBeUndefined();
  expect(await store.claim(db, id, 'stranger', 2)).toBeUndefined();
  expect(await store.claim(db, id, 'a', 2)).toBeDefined();
});

test("a lapsed lease frees its matches, voids their grants and owes them the process's silence", async () => {
  await store.beginLease(db, 'silent', undefined);
  const [lost, kept] = [await owned('silent'), await owned('a')];
  await sql("update processes set seen_at = now() - interval '10 min' where id = 'silent'");

  expect(await store.endLapsedLeases(db, 300_000)).toEqual(['silent']);
  expect(await store.renewLease(db, 'silent', 300_000)).toMatchObject({ held: false });
  expect(await store.dueMatches(db, new Date(), 1, 10)).toEqual([lost.id]);
  expect(await store.saveChanges(db, lost, { rematch: 'x' })).toBe(false);
  expect(await store.saveLine(db, lost, line)).toBe(false);
  expect(await store.saveLine(db, kept, line)).toBe(true);
  const { owedMs, record } = await store.claim(db, lost.id, 'b', 1);
  expect(Math.floor(owedMs / 60_000)).toBe(10);
  expect(await store.saveLobby(db, lost, record, record, { seq: 0, seats: [] })).toBe(false);
  expect(await store.dueMatches(db, new Date(), 1, 10)).toEqual([]);
});

test('a match with no owner is owed the time in which no process ran, once', async () => {
  const grant = await owned();
  await store.release(db, grant, null, 0);
  await sql("update uptime set seen_at = now() - interval '2 hours'");
  await store.renewLease(db, 'a', 300_000);

  const first = await store.claim(db, grant.id, 'b', 1);
  expect(Math.floor(first.owedMs / 60_000)).toBe(120);
  await store.release(db, first.grant, null, 0);
  expect((await store.claim(db, grant.id, 'a', 1)).owedMs).toBe(0);
  expect((await store.claim(db, (await add()).id, 'a', 1)).owedMs).toBe(0);
});

test('when the clock is set back, leases still lapse, and a sleeping match wakes and is owed as much sooner', async () => {
  const HOUR = 3_600_000;
  const { grant } = await store.claim(db, (await add()).id, 'a', 1);
  await store.release(db, grant, new Date(Date.now() + HOUR - 1000), 0);
  await store.beginLease(db, 'dead', undefined);
  await sql("update processes set seen_at = now() + interval '1 hour' where id = 'dead'");
  await sql("update uptime set seen_at = now() + interval '1 hour'");
  await store.renewLease(db, 'a', 300_000);
  expect(await store.endLapsedLeases(db, 300_000)).toEqual(['dead']);
  expect(await store.dueMatches(db, new Date(), 1, 100)).toContain(grant.id);
  expect((await store.claim(db, grant.id, 'a', 1)).owedMs / HOUR).toBeCloseTo(-1, 2);
});
