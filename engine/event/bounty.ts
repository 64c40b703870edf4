import type { Cents } from '../units';

/** `cents` is the part of each buy-in that goes to the bounties, and not into the pool. */
export type Bounty =
  | { kind: 'none'; cents: 0 }
  | { kind: 'fixed'; cents: Cents }
  | { kind: 'progressive'; cents: Cents }
  /** Pooled into envelopes once `players` are left, or with null once the field is in the money. */
  | { kind: 'mystery'; cents: Cents; players: number | null };

export const NO_BOUNTY: Bounty = { kind: 'none', cents: 0 };

/** Forms, `/api/v1` and the `tournaments` table all give a bounty as an amount and flags. */
export function bountyOf(
  cents: Cents,
  given: {
    progressiveBounty?: boolean;
    mysteryBounty?: boolean;
    envelopePlayers?: number | null;
  } = {},
): Bounty {
  if (cents === 0) return NO_BOUNTY;
  if (given.mysteryBounty)
    return { kind: 'mystery', cents, players: given.envelopePlayers ?? null };
  return { kind: given.progressiveBounty ? 'progressive' : 'fixed', cents };
}

/** What each entry starts with on its head. */
export function firstHeadCents({ kind, cents }: Bounty): Cents {
  return kind === 'mystery' ? 0 : cents;
}

/** What a knockout pays its winner at once, and what joins their own bounty. */
export function splitKnockout(
  { kind }: Bounty,
  shareCents: Cents,
): { paidCents: Cents; addedCents: Cents } {
  const addedCents = kind === 'progressive' ? Math.floor(shareCents / 2) : 0;
  return { paidCents: shareCents - addedCents, addedCents };
}
