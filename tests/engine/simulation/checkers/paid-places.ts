/** The house rules' count of prizes, for pools in which no share rounds to nothing. */
import type { Rules } from '../../../../engine/event/rules';

/** With what rebuys and add-ons have paid so far, and how many came through the flights. */
export type Terms = Rules & { purchasedCents?: number; qualifiers?: number };

export function poolFor(rules: Terms, entries: number): number {
  const { buyInCents, bounty, purchasedCents = 0 } = rules;
  return Math.max((buyInCents - bounty.cents) * entries + purchasedCents, rules.guaranteeCents);
}

export function seatsFor(rules: Terms, entries: number): number {
  if (rules.prizes.kind !== 'seats') return 0;
  return Math.min(entries, Math.floor(poolFor(rules, entries) / rules.prizes.seatCostCents));
}

export function paidFor(rules: Terms, entries: number): number {
  const usual = usuallyPaid(rules, entries);
  if (rules.format.kind !== 'shootout') return Math.min(usual, rules.qualifiers ?? usual);
  let players = entries;
  while (players > usual && players > rules.seatsPerTable) players = tablesFor(rules, players);
  return Math.min(usual, players);
}

/** In a shootout's round. */
export function tablesFor({ seatsPerTable }: Terms, players: number): number {
  if (seatsPerTable > 2) return Math.ceil(players / seatsPerTable);
  let tables = 1;
  while (2 * tables < players) tables *= 2;
  return tables;
}

function usuallyPaid(rules: Terms, entries: number): number {
  const pool = poolFor(rules, entries);
  if (pool === 0) return 0;
  const plan = rules.prizes;
  switch (plan.kind) {
    case 'standard':
      if (entries >= 67) return Math.ceil((entries * 15) / 100);
      return entries >= 50 ? 10 : entries >= 20 ? 5 : entries >= 7 ? 3 : entries >= 5 ? 2 : 1;
    case 'share-paid':
      return Math.ceil((entries * plan.percent) / 100);
    case 'winner-takes-all':
      return 1;
    case 'percentages':
      return Math.min(entries, plan.basisPoints.length);
    case 'seats':
      return Math.min(entries, Math.ceil(pool / plan.seatCostCents));
  }
}
