import { findUsualTurnout } from '../../../db/tournaments/turnout';
import { expectedField } from '../../../engine/prizes/expected-field';
import { ladderFor } from '../../../engine/prizes/format-ladder';
import { prizePool } from '../../../engine/prizes/plan';
import { tiersOf } from '../../../engine/prizes/tiers';
import { HOUR_MS } from '../../../engine/units';
import type { RequestContext } from '../../http/context';
import { LARGE_FIELD, type EventDetails, type ExpectedPrizes } from './event-page';

/** Null once play has begun, and for a sit-and-go, whose field is known. */
export async function loadExpectedPrizes(
  { db: { sql }, sharedRead }: RequestContext,
  event: EventDetails,
): Promise<ExpectedPrizes | null> {
  if (event.status !== 'registering' || event.type === 'SNG') return null;
  const usual = event.expectedEntries === null ? await findUsualTurnout(sql, event) : null;
  const field = expectedField(event, usual);
  if (!field) return null;
  const { entries } = field;
  const poolCents = prizePool(event, entries);
  const { plan, format, seatsPerTable } = event;
  const paid = { format, seatsPerTable, entries, poolCents };
  // A large field's ladder is slow to cut, and the same for everybody.
  const tiers = await sharedRead(
    JSON.stringify(['ladder', plan, paid]),
    entries >= LARGE_FIELD ? HOUR_MS : 0,
    () => Promise.resolve(tiersOf(ladderFor(plan, paid))),
  );
  if (tiers.length === 0) return null;
  const extras: ExpectedPrizes['extras'] = [];
  if (event.bounty.cents > 0) extras.push('bounties');
  if (event.rebuyTerms?.maxRebuys) extras.push('rebuys');
  if (event.rebuyTerms?.addOnChips) extras.push('add-ons');
  return { ...field, poolCents, tiers, recordedOnly: event.recordedOnly, extras };
}
