import { bountyOf } from '../../../engine/event/bounty';
import { roundSizes } from '../../../engine/event/rounds';
import { ladderFor } from '../../../engine/prizes/format-ladder';
import { paidIntoPool, prizePool, type PrizePlan } from '../../../engine/prizes/plan';
import { planProblem } from '../../../engine/prizes/plan-problem';
import { tiersOf, type Tier } from '../../../engine/prizes/tiers';
import { forecast, type Forecast } from '../../../engine/structures/forecast';
import type { Cents } from '../../../engine/units';
import { readValues, type EventFormData, type FormValues } from './form-values';

/** How an event would go at a given turnout. A part is null while the form cannot be read for it. */
export interface Outlook {
  poolCents: Cents;
  /** What the house adds to meet the guarantee. */
  overlayCents: Cents;
  bountiesCents: Cents;
  feesCents: Cents;
  /** The turnout that covers the guarantee. */
  breakEven: number | null;
  tiers: Tier[] | null;
  /** How many would start each round of a shootout. */
  rounds: number[] | null;
  /** Only for an event that is played in one go. */
  length: Forecast | null;
}

export function outlookOf(
  values: FormValues,
  { structures, targets }: Pick<EventFormData, 'structures' | 'targets'>,
  entries: number,
): Outlook | null {
  const { terms, problems } = readValues(values);
  const { buyInCents, startingStack, hourlyBreaks } = terms;
  const satellite = terms.type === 'SATELLITE';
  const seatCostCents =
    targets.find(({ id }) => satellite && id === values.targetId)?.costCents ?? 0;
  const price = {
    buyInCents,
    bounty: bountyOf(Math.min(terms.bountyCents, buyInCents)),
    guaranteeCents: terms.guaranteeCents + seatCostCents * terms.guaranteedSeats,
  };
  const poolCents = prizePool(price, entries);
  if (!Number.isSafeInteger(poolCents)) return null;

  const format = satellite ? 'standard' : terms.format;
  const plan: PrizePlan = satellite ? { kind: 'seats', seatCostCents } : terms.prizes;
  const ladder =
    problems.prizes || planProblem(plan)
      ? null
      : ladderFor(plan, { ...terms, format, entries, poolCents });
  const structure = structures.find(({ id }) => id === values.structureId) ?? structures[0];
  const field = { entries, startingStack, winners: ladder?.seats, hourlyBreaks };
  const countable = !problems.startingStack && Number.isSafeInteger(entries * startingStack);
  const eachCents = paidIntoPool(price, 1);
  return {
    poolCents,
    overlayCents: poolCents - paidIntoPool(price, entries),
    bountiesCents: price.bounty.cents * entries,
    feesCents: terms.feeCents * entries,
    breakEven:
      price.guaranteeCents > 0 && eachCents > 0
        ? Math.ceil(price.guaranteeCents / eachCents)
        : null,
    tiers: ladder && tiersOf(ladder),
    rounds: format === 'shootout' ? roundSizes(entries, terms.seatsPerTable) : null,
    length: structure && countable && format === 'standard' ? forecast(structure, field) : null,
  };
}
