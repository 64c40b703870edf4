import { z } from 'zod';
import type { EventSettings } from '../../../engine/event/settings';

type Plan = EventSettings['prizes'];

export const prizePlanShape = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('standard') }),
    z.object({ kind: z.literal('winner_takes_all') }),
    z.object({
      kind: z.literal('share_paid'),
      percent: z.number().describe('The share of entries that are paid.'),
    }),
    z.object({
      kind: z.literal('percentages'),
      basis_points: z.array(z.number()).describe('Each place’s share. They add up to 10,000.'),
    }),
  ])
  .meta({ id: 'PrizePlan' });

type PlanJson = z.output<typeof prizePlanShape>;

export function planJson(plan: Plan): PlanJson {
  switch (plan.kind) {
    case 'standard':
      return plan;
    case 'winner-takes-all':
      return { kind: 'winner_takes_all' };
    case 'share-paid':
      return { kind: 'share_paid', percent: plan.percent };
    case 'percentages':
      return { kind: 'percentages', basis_points: plan.basisPoints };
  }
}

export function planFrom(plan: PlanJson): Plan {
  switch (plan.kind) {
    case 'standard':
      return plan;
    case 'winner_takes_all':
      return { kind: 'winner-takes-all' };
    case 'share_paid':
      return { kind: 'share-paid', percent: plan.percent };
    case 'percentages':
      return { kind: 'percentages', basisPoints: plan.basis_points };
  }
}
