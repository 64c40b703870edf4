import { useLobbyNotices } from '../../shell/live/messages';
import { useKeptFresh } from '../../shell/reload/use-kept-fresh';
import { useLiveReload } from '../../shell/reload/use-live-reload';

/** The totals are sums over the whole ledger, so they are loaded sparingly. */
const GAP_MS = 5000;
const REFRESH_MS = 30_000;

/** The lobby hears of entries and payouts. Nobody hears of a grant, which waits for the timer. */
export function useFreshBooks(): void {
  const reload = useLiveReload(GAP_MS);
  useLobbyNotices(reload);
  useKeptFresh(reload, REFRESH_MS);
}
