import type { Suit } from '../../../engine/cards/card';

/** Drawn on a 20 by 20 grid. As characters, phones would turn the suits into emoji. */
export const PIPS: Record<Suit, string> = {
  s: 'M10 0C7 4.5 1 7.5 1 12a4.3 4.3 0 0 0 7.9 2.3C8.7 17 8 18.5 6.3 20h7.4c-1.7-1.5-2.4-3-2.6-5.7A4.3 4.3 0 0 0 19 12c0-4.5-6-7.5-9-12z',
  h: 'M10 19.5C7 14.5.5 11.5.5 6A4.9 4.9 0 0 1 10 4.5 4.9 4.9 0 0 1 19.5 6c0 5.5-6.5 8.5-9.5 13.5z',
  d: 'M10 0q3.5 5.5 8.3 10Q13.5 14.5 10 20 6.5 14.5 1.7 10 6.5 5.5 10 0z',
  c: 'M6.8 7.9a4.6 4.6 0 1 1 6.4 0 4.6 4.6 0 1 1-2.2 6c.1 3 .9 4.6 2.7 6.1H6.3c1.8-1.5 2.6-3.1 2.7-6.1a4.6 4.6 0 1 1-2.2-6z',
};
