import type { Sql } from '../../../db/pool';
import { findUsualTurnout } from '../../../db/tournaments/turnout';
import { expectedField } from '../../../engine/prizes/expected-field';
import { ladderFor } from '../../../engine/prizes/format-ladder';
import { prizePool } from '../../../engine/prizes/plan';
import { tiersOf } from '../../../engine/prizes/tiers';
import type { EventDetails, ExpectedPrizes } from './event-page';

/** Null once play has begun, and for a sit-and-go, whose field is known. */
export async function loadExpectedPrizes(sql: Sql, event: EventDetails): Promise<ExpectedPrizes | null> {
  if (event.status !== 'registering' || event.type === 'SNG') return null;
  const usual = event.expectedEntries === null ? await findUsualTurnout(sql, event) : null;
  const field = expectedField(event, usual);
  if (!field) return null;
  const { entries } = field;
  const poolCents = prizePool(event, entries);
  const tiers = tiersOf(ladderFor(event.plan, { ...event, entries, poolCents }));
  return tiers.length > 0 ? { ...field, poolCents, tiers } : null;
}
