import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test, vi } from 'vitest';
import { Accounts } from '../../server/players/index.ts';
import { Pool } from '../../server/work/pool.ts';
import { startTestServer } from '../support/server.ts';
import { bearer, post } from './raw.ts';

const server = await startTestServer();
afterAll(() => {
  vi.restoreAllMocks();
  return server.close();
});

/** Each call first waits for longer than any of the server's deadlines, and than the SDK's first. */
function slowDown(prototype, method) {
  const real = prototype[method];
  vi.spyOn(prototype, method).mockImplementation(async function (...args) {
    await sleep(6500);
    return real.apply(this, args);
  });
}

test('on a busy machine, making a match and claiming a handle are slow, and succeed', async () => {
  const [plain, bySdk] = [await server.player('Plain'), await server.player('Patient')];
  slowDown(Pool.prototype, 'run');
  slowDown(Accounts.prototype, 'claim');
  const account = { handle: 'plain', password: 'a long password' };
  const [made, claimed, player, checked] = await Promise.all([
    post(`${server.url}/api/matches`, { mission: 'firefight' }, bearer(plain)),
    fetch(`${server.url}/api/players/me/account`, {
      method: 'PUT',
      headers: bearer(plain),
      body: JSON.stringify(account),
    }),
    bySdk.account.claim({ ...account, handle: 'patient' }),
    bySdk.checkArmy({ units: ['arion'] }),
  ]);
  expect([made.status, claimed.status, player.handle, checked.army.units.length]).toEqual([201, 200, 'patient', 1]);
});
