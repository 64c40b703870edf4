/** The spade in the middle of the room's chip, on a square of 64. */
export const SPADE =
  'M32 18.5c3.5 5.5 11 9 11 15.2 0 5.5-6.5 7.5-9.8 3.3.2 3 1.2 5.2 3 7h-8.4c1.8-1.8 2.8-4 3-7-3.3 4.2-9.8 2.2-9.8-3.3 0-6.2 7.5-9.7 11-15.2Z';
