import { reloadGapMs } from '../frame/reload-gap';
import { useKeptFresh } from '../frame/use-kept-fresh';
import { useLiveReload } from '../frame/use-live-reload';
import { useLobbyNotices } from '../live/messages';

/** An event's end brings a notice. An adjustment or an edit brings none. */
const REFRESH_MS = 30_000;

/** Loads the page again as results come in. An archive has none to wait for. */
export function useLiveSeason(open: boolean, players: number): void {
  const reload = useLiveReload(reloadGapMs(players), !open);
  useLobbyNotices(reload);
  useKeptFresh(reload, open ? REFRESH_MS : null);
}
