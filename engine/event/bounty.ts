import type { Cents } from '../units';

/** `cents` is the part of each buy-in that goes on the player's head, and not into the pool. */
export type Bounty =
  | { kind: 'none'; cents: 0 }
  | { kind: 'fixed'; cents: Cents }
  | { kind: 'progressive'; cents: Cents };

export const NO_BOUNTY: Bounty = { kind: 'none', cents: 0 };

/** Forms, `/api/v1` and the `tournaments` table all give a bounty as an amount and a flag. */
export function bountyOf(cents: Cents, progressive: boolean): Bounty {
  return cents === 0 ? NO_BOUNTY : { kind: progressive ? 'progressive' : 'fixed', cents };
}

/** What a knockout pays its winner at once, and what joins their own bounty. */
export function splitKnockout(
  { kind }: Bounty,
  shareCents: Cents,
): { paidCents: Cents; addedCents: Cents } {
  const addedCents = kind === 'progressive' ? Math.floor(shareCents / 2) : 0;
  return { paidCents: shareCents - addedCents, addedCents };
}
