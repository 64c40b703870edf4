import { useState } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';

/** The viewer's rank by chips comes with their cards, and stays on show between hands. */
export function useRank(view: TableView | null, seated: boolean): number | null {
  const [rank, setRank] = useState<number | null>(null);
  const latest = seated ? (view?.own?.rank ?? rank) : null;
  if (latest !== rank) setRank(latest);
  return latest;
}
