import { useEffect } from 'react';
import { usePreferences } from './preferences';

const TITLE_PREFIX = '▶ Your turn · ';

export function canNotify(): boolean {
  return 'Notification' in window && window.isSecureContext;
}

/** Calls the player back from another tab or window. `tournamentName` is null when nobody waits. */
export function useTurnAlert(tournamentName: string | null): void {
  const [{ notifications }] = usePreferences();

  useEffect(() => {
    // Setting `document.title` would replace the text node that React keeps up to date.
    const title = document.querySelector('title')?.firstChild;
    if (tournamentName === null || !(title instanceof Text)) return;
    title.data = TITLE_PREFIX + title.data;
    return () => {
      title.data = title.data.replace(TITLE_PREFIX, '');
    };
  }, [tournamentName]);

  useEffect(() => {
    if (tournamentName === null || !notifications || document.hasFocus()) return;
    const notification = notify(tournamentName);
    return () => notification?.close();
  }, [tournamentName, notifications]);
}

function notify(tournamentName: string): Notification | null {
  if (!canNotify() || Notification.permission !== 'granted') return null;
  try {
    const notification = new Notification('Your turn', { body: tournamentName, tag: 'turn' });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    // Chrome on Android notifies only from a service worker.
    return null;
  }
}
