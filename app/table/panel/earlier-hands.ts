import type { Remark } from './narrate';

/** A hand as the room tells it to a page that may have missed some or all of it. */
export interface EarlierHand {
  number: number;
  remarks: Remark[];
  /** For a hand that was still in play: the number of the last update that it includes. */
  upTo?: number;
}

/** A remark that came over the socket. */
export interface HeardRemark extends Remark {
  /** The hand during which it was made. Between hands it is half-way to the next. */
  during: number;
  /** The number of its update. */
  seq: number;
}

/**
 * Hand by hand, oldest first. Of two accounts of a hand the longer is used: what was heard also has
 * the players' comings and goings, but lacks whatever happened while the page was away.
 */
export function withEarlierHands(
  earlier: readonly EarlierHand[],
  heard: readonly HeardRemark[],
): EarlierHand[] {
  const numbers = new Set([
    ...earlier.map(({ number }) => number),
    ...heard.map(({ during }) => during),
  ]);
  const hands = Array.from(numbers, (number) => {
    const live = heard.filter(({ during }) => during === number);
    const { remarks = [], upTo = Infinity } = earlier.find((hand) => hand.number === number) ?? {};
    const told = [...remarks, ...live.filter(({ seq }) => seq > upTo)];
    const heardFromStart = live[0]?.hand !== undefined;
    const wasHeard = told.length === 0 || (heardFromStart && live.length >= told.length);
    return { number, remarks: wasHeard ? live : told };
  });
  return hands.sort((a, b) => a.number - b.number);
}
