import { orEmpty, wholeField } from '../http/forms/number-fields.server';

/** The price in cents that a page showed beside its button. */
export const priceField = orEmpty(wholeField(0, Number.MAX_SAFE_INTEGER)).transform(
  (cents) => cents ?? undefined,
);
