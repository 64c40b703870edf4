/** Tournament chips: a safe integer. */
export type Chips = number;

/** Hundredths of a club credit: a safe integer. */
export type Cents = number;

/** A seat at a table, counted clockwise from 1. */
export type Seat = number;

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
