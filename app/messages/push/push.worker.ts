/** A service worker that shows push messages and opens their page. It handles no request. */

import type { PushPayload } from '../../../engine/messages/kinds';

// The DOM's types, which the rest of the app needs, leave out those of a service worker.
declare const registration: ServiceWorkerRegistration;
declare const clients: {
  matchAll(query: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
  openWindow(url: string): Promise<unknown>;
};
type WorkerEvent = Event & {
  waitUntil(work: Promise<unknown>): void;
  data: { json(): PushPayload } | null;
  notification: Notification;
};

function show({ title, body, path, tag }: PushPayload): Promise<void> {
  // Without `renotify`, one that takes the place of an earlier one would arrive in silence.
  const options = { body, tag, renotify: true, data: path, icon: '/icons/icon-192.png' };
  return registration.showNotification(title, options);
}

/** Another of the room's windows may hold a table in play, so none is taken elsewhere. */
async function open(path: string): Promise<void> {
  const url = location.origin + path;
  const windows = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (windows.find((each) => each.url === url)?.focus() ?? clients.openWindow(url));
}

addEventListener('push', (event) => {
  const push = event as WorkerEvent;
  if (push.data) push.waitUntil(show(push.data.json()));
});

addEventListener('notificationclick', (event) => {
  const click = event as WorkerEvent;
  click.notification.close();
  click.waitUntil(open(click.notification.data as string));
});
