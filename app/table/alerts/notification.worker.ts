/** A service worker that only brings the room to the front. It handles no request, and caches nothing. */

// The DOM's types, which the rest of the app needs, leave out those of a service worker.
declare const clients: {
  matchAll(query: {
    type: 'window';
    includeUncontrolled: true;
  }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
};
type NotificationClick = Event & { waitUntil(work: Promise<unknown>): void };

async function focusTable(): Promise<void> {
  const windows = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (windows.find(({ url }) => url.endsWith('/play')) ?? windows[0])?.focus();
}

addEventListener('notificationclick', (event) =>
  (event as NotificationClick).waitUntil(focusTable()),
);

export {};
