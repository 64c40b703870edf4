import { useEffect, useInsertionEffect, useRef } from 'react';

/** Keys are in lower case. They do nothing while the player is typing or a dialog is open. */
export function useShortcuts(enabled: boolean, keys: Partial<Record<string, () => void>>): void {
  const latest = useRef<typeof keys>({});
  // Before the paint, so that a key always means what the screen shows.
  useInsertionEffect(() => {
    latest.current = enabled ? keys : {};
  });

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      const isArrow = event.key.startsWith('Arrow');
      // A key that is held down must not act again in the next turn.
      if (event.repeat && !isArrow) return;
      const taken = isArrow ? 'input, select, textarea' : 'input[type=text], select, textarea';
      if (event.target instanceof Element && event.target.closest(`${taken}, dialog`)) return;
      const run = latest.current[event.key.toLowerCase()];
      if (!run) return;
      event.preventDefault();
      run();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
