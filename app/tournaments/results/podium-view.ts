import type { TopPlace } from '../../../db/tournaments/podium';
import type { DealView } from '../../../engine/tournament/views/deal-view';
import { termsInWords } from '../../deals/words';
import { formatCount, formatCredits, ordinal } from '../../ui/format/numbers';

/** A phone has room for this many side by side. */
const MOST_STEPS = 4;
export const MOST_SEATS_SHOWN = 6;

export interface PodiumView {
  /** A satellite's winners have all won the same, so they stand `level`. */
  shape: 'steps' | 'level';
  /** Best first. */
  places: TopPlace[];
  /** What the picture cannot tell. */
  notes: string[];
}

/** `top` is best first. Those who tie are all shown, or else only counted. */
export function podiumOf(top: TopPlace[], deal: DealView | null): PodiumView {
  const notes = deal
    ? [`The last ${deal.shares.length} players made a deal ${termsInWords(deal)}.`]
    : [];
  const seats = top[0]?.seatsWon ?? 0;
  if (seats > 1) {
    const places = top.filter(({ seatWon }) => seatWon);
    const others = seats > places.length ? `, these ${places.length} among them` : '';
    const note = `${formatCount(seats)} players won a seat${others}.`;
    return { shape: 'level', places, notes: [note, ...notes] };
  }

  const fits = ({ place, tied }: TopPlace): boolean =>
    top.filter((other) => other.place < place).length + tied <= MOST_STEPS;
  const crowd = top.find((each) => !fits(each));
  if (crowd) notes.unshift(`${formatCount(crowd.tied)} players tied for ${ordinal(crowd.place)}.`);
  return crowd && crowd === top[0]
    ? { shape: 'level', places: top, notes }
    : { shape: 'steps', places: top.filter(fits), notes };
}

/** What a place won besides its prize, or null. It follows the prize, so it names no unit. */
export function bountiesWon({ bountiesCents, prizeCents }: TopPlace): string | null {
  if (bountiesCents === 0) return null;
  return `${prizeCents > 0 ? '+\u00a0' : ''}${formatCredits(bountiesCents)} in bounties`;
}
