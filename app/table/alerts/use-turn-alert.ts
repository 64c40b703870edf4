import { useEffect } from 'react';
import { usePreferences } from '../preferences';
import { notify } from './notify';

const TITLE_PREFIX = '▶ Your turn · ';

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
    const shown = notify('Your turn', tournamentName);
    return () => void shown.then((notification) => notification?.close());
  }, [tournamentName, notifications]);
}
