import type { NamedHand } from '../../../engine/cards/hand-name';
import type { Award, Winner } from '../../../engine/hand/events';
import type { Chips, Seat } from '../../../engine/units';

/** What one player took from a pot, or from several in a row that were won alike. */
export interface PotLine {
  /** Such as "Main pot" or "Side pots 1–3, low". */
  pots: string;
  seat: Seat;
  chips: Chips;
  hand: NamedHand | null;
}

export function potLines(awards: readonly Award[]): PotLine[] {
  const runs: Award[][] = [];
  for (const award of awards) {
    const run = runs.at(-1);
    if (run?.[0] && run[0].pot > 0 && paidTo(run[0]) === paidTo(award)) run.push(award);
    else runs.push([award]);
  }
  return runs.flatMap((run) => {
    const pots = nameOf(run.map(({ pot }) => pot));
    const high = run.flatMap(({ winners }) => winners);
    const low = run.flatMap(({ lowWinners = [] }) => lowWinners);
    return low.length > 0
      ? [...summed(`${pots}, high`, high), ...summed(`${pots}, low`, low)]
      : summed(pots, high);
  });
}

function paidTo({ winners, lowWinners = [] }: Award): string {
  return JSON.stringify([winners, lowWinners].map((half) => half.map(({ seat }) => seat)));
}

function nameOf([first = 0, ...rest]: number[]): string {
  if (first === 0) return 'Main pot';
  return rest.length === 0 ? `Side pot ${first}` : `Side pots ${first}–${first + rest.length}`;
}

function summed(pots: string, winners: Winner[]): PotLine[] {
  const lines = new Map<Seat, PotLine>();
  for (const { seat, chips, hand } of winners) {
    lines.set(seat, { pots, seat, hand, chips: chips + (lines.get(seat)?.chips ?? 0) });
  }
  return [...lines.values()];
}
