import type { DealTerms } from '../../prizes/deal';
import type { Cents, Chips } from '../../units';

export interface Deal extends DealTerms {
  /** The larger stack first, then the earlier entry. */
  shares: { entryId: string; stack: Chips; cents: Cents }[];
}

/** Play has stopped between hands, and the players have terms before them. Times are play time. */
export interface Talks {
  /** Counted from 1. An acceptance names it, so that nobody accepts terms they have not seen. */
  offer: number;
  chop: Deal;
  openedAt: number;
  endsAt: number;
}

/** Anybody may know all of this. Who has asked or accepted is in `Tournament.willing` alone. */
export interface DealProgress {
  /** Rises when everybody must ask afresh. A command names it, so a late one changes nothing. */
  round: number;
  /** How many were left when somebody asked. Null while nobody has. */
  askedAmong: number | null;
  /** Everybody has asked, and the talks open as soon as no hand is running. */
  due: boolean;
  talks: Talks | null;
  agreed: Deal | null;
}

export function noDeal(round = 1): DealProgress {
  return { round, askedAmong: null, due: false, talks: null, agreed: null };
}
