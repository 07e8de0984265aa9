// Shows the server's pushes while no tab is open. It caches no page, as each needs the server.

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', (event) => {
  const { title, body, match } = event.data.json();
  const url = `${self.registration.scope}#/match/${encodeURIComponent(match)}`;
  // A match's latest notification replaces its last.
  const options = { body, tag: match, renotify: true, icon: 'icon-192.png', data: url };
  event.waitUntil(self.registration.showNotification(title, options));
});

/** Gives the server the subscription that replaces an expired one, with the token that the page left for that. */
async function resubscribe({ newSubscription }) {
  const kept = await caches.match('token', { cacheName: 'hellfire.push' });
  if (!kept) return;
  const { key } = await (await fetch('api/push')).json();
  const subscription =
    newSubscription ??
    (await self.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  const headers = { authorization: `Bearer ${await kept.text()}` };
  await fetch('api/players/me/push', { method: 'PUT', headers, body: JSON.stringify(subscription) });
}

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(resubscribe(event)));

/** Prefers a tab that shows the match already, and leaves any other where it is. */
async function open(url) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = tabs.find((tab) => tab.url.startsWith(url));
  await (showing ? showing.focus() : self.clients.openWindow(url));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});
