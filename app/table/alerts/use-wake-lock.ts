import { useEffect } from 'react';

/** Keeps the screen on, where the browser allows it: not over plain HTTP, nor on a low battery. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // The browser takes the lock away whenever the page is hidden.
    const acquire = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
    };
    acquire();
    document.addEventListener('visibilitychange', acquire);
    return () => {
      document.removeEventListener('visibilitychange', acquire);
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
}
