/** Any plain number passes for one of these, but none passes for another. It costs nothing to run. */
type In<Unit> = number & { readonly unit?: Unit };

/** Tournament chips: a safe integer. */
export type Chips = In<'chips'>;

/** Hundredths of a club credit: a safe integer. */
export type Cents = In<'cents'>;

/** A seat at a table, counted clockwise from 1. */
export type Seat = In<'seat'>;

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
