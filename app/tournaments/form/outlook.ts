import { parseCredits } from '../../../engine/credits';
import { buildLadder } from '../../../engine/prizes/ladder';
import { prizePool, type PrizePlan } from '../../../engine/prizes/plan';
import { planProblem } from '../../../engine/prizes/plan-problem';
import { tiersOf, type Tier } from '../../../engine/prizes/tiers';
import { forecast, type Forecast } from '../../../engine/structures/forecast';
import type { Cents } from '../../../engine/units';
import { typedWhole } from '../../ui/format/typed-number';
import { typedPlan, type EventFormData, type FormValues } from './form-values';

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
  length: Forecast | null;
}

function cents(text = ''): Cents {
  const parsed = parseCredits(text);
  return parsed.ok ? parsed.cents : 0;
}

export function outlookOf(
  values: FormValues,
  { structures, targets }: Pick<EventFormData, 'structures' | 'targets'>,
  entries: number,
): Outlook | null {
  const satellite = values.type === 'SATELLITE';
  const seatCostCents =
    targets.find(({ id }) => satellite && id === values.targetId)?.costCents ?? 0;
  const bountyCents = Math.min(cents(values.bountyCents), cents(values.buyInCents));
  /** What each entry puts into the pool. */
  const buyInCents = cents(values.buyInCents) - bountyCents;
  const guaranteeCents =
    cents(values.guaranteeCents) + seatCostCents * (typedWhole(values.guaranteedSeats ?? '') ?? 0);
  const poolCents = prizePool({ buyInCents, guaranteeCents }, entries);
  if (!Number.isSafeInteger(poolCents)) return null;

  const plan: PrizePlan | null = satellite ? { kind: 'seats', seatCostCents } : typedPlan(values);
  const ladder = plan && !planProblem(plan) ? buildLadder(plan, entries, poolCents) : null;

  const structure = structures.find(({ id }) => id === values.structureId) ?? structures[0];
  const startingStack = typedWhole(values.startingStack ?? '') ?? 0;
  const field = {
    entries,
    startingStack,
    winners: ladder?.seats,
    hourlyBreaks: !!values.hourlyBreaks,
  };
  const countable = startingStack > 0 && Number.isSafeInteger(entries * startingStack);

  return {
    poolCents,
    overlayCents: poolCents - buyInCents * entries,
    bountiesCents: bountyCents * entries,
    feesCents: cents(values.feeCents) * entries,
    breakEven: guaranteeCents > 0 && buyInCents > 0 ? Math.ceil(guaranteeCents / buyInCents) : null,
    tiers: ladder && tiersOf(ladder),
    length: structure && countable ? forecast(structure, field) : null,
  };
}
