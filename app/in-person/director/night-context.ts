import { createContext, useContext } from 'react';
import type { Listing } from '../../../db/tournaments/listing';
import { must } from '../../../engine/invariant';
import type { NightView } from '../../../engine/tournament/views/night-view';
import type { Summary } from '../../../engine/tournament/views/summary-view';

/** What is open over the page. Each act is confirmed in one, so a double tap never records two. */
export type SheetName =
  | { sheet: 'player'; entryId: string; out: boolean }
  | { sheet: 'prompt'; label: string }
  | { sheet: 'balance'; entryId: string; to: number }
  | { sheet: 'undo'; number: number }
  | { sheet: 'door' | 'more' | 'count' | 'deal' | 'undo-draw' };

export interface DirectedNight {
  event: Listing;
  summary: Summary;
  night: NightView;
  /** Null closes it. */
  open: (sheet: SheetName | null) => void;
}

export const NightContext = createContext<DirectedNight | null>(null);

export function useNight(): DirectedNight {
  return must(useContext(NightContext));
}
