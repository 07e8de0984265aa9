import { expect, onTestFinished, test, vi } from 'vitest';
import { Push } from '../../server/players/index.ts';
import { button } from './chromium.ts';
import { useSite } from './site.ts';

const site = useSite();

/** Stands in for the browser's push service, in a page or a service worker. */
function pretendService(name) {
  const subscription = { endpoint: `http://127.0.0.1/${name}`, keys: { p256dh: 'B'.repeat(87), auth: 'a'.repeat(22) } };
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

test('when the browser replaces a subscription with no page open, the service worker tells the server', async () => {
  const told = vi.spyOn(Push.prototype, 'subscribe').mockResolvedValue();
  onTestFinished(() => told.mockRestore());
  const as = await site.server.player();
  const page = await site.visit(`${site.server.url}/#/account`, { as, permissions: ['notifications'] });
  await page.evaluate(pretendService, 'first');
  const [worker] = await Promise.all([page.context().waitForEvent('serviceworker'), button(page, 'Notify me').click()]);
  await expect.poll(() => page.evaluate(async () => (await caches.match('token')) !== undefined)).toBe(true);
  await page.goto('about:blank');

  await worker.evaluate(pretendService, 'second');
  await worker.evaluate(() => {
    // Only an event that the browser made may be waited on.
    self.dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil: () => {} }));
  });
  const [{ id: device }] = await as.account.devices();
  await expect
    .poll(() => told.mock.calls.map(([id, { endpoint }]) => [id, endpoint]))
    .toEqual(['first', 'second'].map((name) => [device, `http://127.0.0.1/${name}`]));
});

test('where only an app on the home screen gets pushes, a guest is told to keep their account first', async () => {
  const as = await site.server.player();
  const page = await site.visit(`${site.server.url}/`, { as });
  await page.addInitScript(() => delete window.PushManager);
  const advice = async () => {
    await page.goto(`${site.server.url}/#/account`);
    await page.reload();
    return page.getByText('takes no notifications').innerText();
  };
  const forGuest = await advice();
  expect(forGuest).toContain('Claim a handle');
  expect(forGuest).not.toContain('add Hellfire');
  await as.account.claim({ handle: 'ezekiel', password: 'keeper of the keys' });
  expect(await advice()).toMatch(/add Hellfire to the home screen.*sign in as @ezekiel/);
});

test('the picker for a roster rules out no kind of file', async () => {
  const page = await site.visit('#/armies', { as: await site.server.player() });
  expect(await page.locator('input[type=file]').getAttribute('accept')).toBeNull();
});
