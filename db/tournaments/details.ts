import { qualifiersOf } from '../../engine/event/flights';
import { must } from '../../engine/invariant';
import type { EnvelopeTier } from '../../engine/prizes/envelopes';
import { ladderFor } from '../../engine/prizes/format-ladder';
import { prizePool, type Ladder, type PrizePlan } from '../../engine/prizes/plan';
import type { Structure } from '../../engine/structures/structure';
import type { DealView } from '../../engine/tournament/views/deal-view';
import type { Chips } from '../../engine/units';
import { findDeal } from '../deals/agreed';
import type { Sql } from '../pool';
import { findShuffle, type PublishedShuffle } from '../shuffle/published';
import { findListing, type Listing } from './listing';
import { listSatellites } from './satellites';
import { termsOf, type PublicSettings, type TermsRow } from './terms';

interface Details {
  structureName: string;
  chipsInPlay: Chips;
  /** Every debt is paid. */
  settled: boolean;
  /** A mystery bounty's, once they are out. */
  envelopes: EnvelopeTier[] | null;
}

export interface TournamentDetails
  extends Omit<PublicSettings, keyof Listing>, Listing, Structure, Details {
  plan: PrizePlan;
  /** Until it is final: the ladder for the entries so far, or for the minimum field. */
  ladder: Ladder;
  ladderFinal: boolean;
  /** What the final table agreed, in place of the top of the ladder. */
  deal: DealView | null;
  target: Listing | null;
  satellites: Listing[];
  /** Null for the ordinary shuffle. */
  shuffle: PublishedShuffle | null;
}

export async function findTournament(
  sql: Sql,
  id: string,
  viewerId: string | null = null,
): Promise<TournamentDetails | null> {
  const listing = await findListing(sql, id, viewerId);
  if (!listing) return null;

  const [found] = await sql<(TermsRow & Details & { prizeLadder: Ladder | null })[]>`
    select t.*, s.name as structure_name, t.settled_at is not null as settled,
      coalesce(g.chips_issued - g.chips_removed
        - coalesce((g.state -> 'flights' -> 'qualifiedChips')::bigint, 0), 0) as chips_in_play,
      g.state -> 'envelopes' -> 'tiers' as envelopes
    from tournaments t
    join blind_structures s on s.id = t.blind_structure_id
    left join tournament_progress g on g.tournament_id = t.id
    where t.id = ${id}`;
  const { prizeLadder, structureName, chipsInPlay, settled, envelopes, ...row } = must(found);
  const { settings, structure, plan } = termsOf(row);
  const field = Math.max(
    listing.entries,
    listing.status === 'registering' ? listing.minPlayers : 0,
  );

  return {
    ...settings,
    ...listing,
    ...structure,
    plan,
    structureName,
    chipsInPlay,
    settled,
    envelopes,
    ladder:
      prizeLadder ??
      ladderFor(plan, {
        ...listing,
        entries: field,
        poolCents: prizePool(listing, field, listing.purchasedCents),
        qualifiers: listing.days && qualifiersOf(listing.days),
      }),
    ladderFinal: prizeLadder !== null,
    deal: prizeLadder && (await findDeal(sql, id)),
    shuffle: listing.checkableShuffle ? await findShuffle(sql, id) : null,
    target: listing.targetId ? await findListing(sql, listing.targetId, viewerId) : null,
    satellites: await listSatellites(sql, id, viewerId),
  };
}
