import type { Cents } from '../units';

/** What an entry costs its player, and so what a ticket for it is worth. */
export function costOf(event: { buyInCents: Cents; feeCents: Cents }): Cents {
  return event.buyInCents + event.feeCents;
}
