import { startWorker } from '../../ui/start-worker';
import workerUrl from './notification.worker?worker&url';

const TAG = 'shuffleup';

export function canNotify(): boolean {
  return 'Notification' in window && window.isSecureContext;
}

/** Resolves to the notification, or to null where the browser will not show one. */
export async function notify(title: string, body: string): Promise<Notification | null> {
  if (!canNotify() || Notification.permission !== 'granted') return null;
  const options = { body, tag: TAG, icon: '/icons/icon-180.png' };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    // Phones notify only through a service worker.
    return notifyByWorker(title, options).catch(() => null);
  }
}

async function notifyByWorker(
  title: string,
  options: NotificationOptions,
): Promise<Notification | null> {
  const registration = await startWorker(workerUrl);
  await registration.showNotification(title, options);
  return (await registration.getNotifications({ tag: TAG }))[0] ?? null;
}
