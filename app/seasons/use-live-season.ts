import { useLobbyNotices } from '../shell/live/messages';
import { reloadGapMs } from '../shell/reload/reload-gap';
import { useKeptFresh } from '../shell/reload/use-kept-fresh';
import { useLiveReload } from '../shell/reload/use-live-reload';

/** An event's end brings a notice. An adjustment or an edit brings none. */
const REFRESH_MS = 30_000;

/** Loads the page again as results come in. An archive has none to wait for. */
export function useLiveSeason(open: boolean, players: number): void {
  const reload = useLiveReload(reloadGapMs(players), !open);
  useLobbyNotices(reload);
  useKeptFresh(reload, open ? REFRESH_MS : null);
}
