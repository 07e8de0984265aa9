import { expect, onTestFinished, test, vi } from 'vitest';
import { Push } from '../../server/players/index.ts';
import { button, launchWholeChromium } from './chromium.ts';
import { useSite } from './site.ts';

const site = useSite(launchWholeChromium);

/** Stands in for the browser's push service, in a page or a service worker. */
function pretendService(name) {
  const subscription = { endpoint: `http://127.0.0.1/${name}`, keys: { p256dh: 'B'.repeat(87), auth: 'a'.repeat(22) } };
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

test('the site can be installed, and its service worker shows a push that leads to the match', async () => {
  const as = await site.server.player();
  const page = await site.visit(`${site.server.url}/#/account`, { as, permissions: ['notifications'] });
  await button(page, 'Notify me').waitFor();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);

  // Subscribing would call the browser's real push service, so the push is handed to the worker directly.
  const registered = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  );
  await devtools.send('ServiceWorker.enable');
  await page.evaluate(() =>
    navigator.serviceWorker.register('./service-worker.js').then(() => navigator.serviceWorker.ready),
  );
  const push = { kind: 'move', match: '0123456789abcdef', title: 'Your move', body: 'Ambush against Anna' };
  const { registrationId } = await registered;
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: site.server.url,
    registrationId,
    data: JSON.stringify(push),
  });
  const shown = () =>
    page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title, body, data }) => [title, body, data]);
    });
  await expect.poll(shown).toEqual([[push.title, push.body, `${site.server.url}/#/match/${push.match}`]]);
});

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
