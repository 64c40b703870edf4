import { must } from '../../engine/invariant';
import { buildLadder } from '../../engine/prizes/ladder';
import { prizePool, type Ladder, type PrizePlan } from '../../engine/prizes/plan';
import type { Structure } from '../../engine/structures/structure';
import type { DealView } from '../../engine/tournament/views/deal-view';
import type { Chips } from '../../engine/units';
import { findDeal } from '../deals/agreed';
import { MAX_PAGE_SIZE } from '../paging';
import type { Sql } from '../pool';
import { findShuffle, type PublishedShuffle } from '../shuffle/published';
import { isId } from '../text';
import { selectListings, type Listing } from './listing';
import type { PlayTerms } from './settings';

interface Terms extends Structure, PlayTerms {
  structureId: string;
  structureName: string;
  startingStack: Chips;
  plan: PrizePlan;
  chipsInPlay: Chips;
  /** Every debt is paid. */
  settled: boolean;
}

export interface TournamentDetails extends Listing, Terms {
  /** Until it is final: the ladder for the entries so far, or for the minimum field. */
  ladder: Ladder;
  ladderFinal: boolean;
  /** What the final table agreed, in place of the top of the ladder. */
  chop: DealView | null;
  target: Listing | null;
  satellites: Listing[];
  /** Null for the ordinary shuffle. */
  shuffle: PublishedShuffle | null;
}

export async function findListing(
  sql: Sql,
  id: string,
  viewerId: string | null = null,
): Promise<Listing | null> {
  if (!isId(id)) return null;
  const [listing] = await selectListings(sql, viewerId, sql`where t.id = ${id}`);
  return listing ?? null;
}

export async function findTournament(
  sql: Sql,
  id: string,
  viewerId: string | null = null,
): Promise<TournamentDetails | null> {
  const listing = await findListing(sql, id, viewerId);
  if (!listing) return null;

  const [row] = await sql<(Terms & { prizeLadder: Ladder | null })[]>`
    select s.id as structure_id, s.name as structure_name, t.levels, t.ante_kind, t.starting_stack,
      t.prize_plan as plan, t.prize_ladder, t.late_reg_seconds, t.action_seconds,
      t.time_bank_seconds, t.disconnect_seconds, t.hourly_breaks, t.remove_no_shows,
      coalesce(g.chips_issued - g.chips_removed, 0) as chips_in_play,
      t.allow_chops, t.settled_at is not null as settled
    from tournaments t
    join blind_structures s on s.id = t.blind_structure_id
    left join tournament_progress g on g.tournament_id = t.id
    where t.id = ${id}`;
  const { prizeLadder, ...terms } = must(row);
  const field = Math.max(
    listing.entries,
    listing.status === 'registering' ? listing.minPlayers : 0,
  );

  return {
    ...listing,
    ...terms,
    ladder:
      prizeLadder ??
      buildLadder(terms.plan, field, prizePool(listing, field, listing.purchasedCents)),
    ladderFinal: prizeLadder !== null,
    chop: prizeLadder && (await findDeal(sql, id)),
    shuffle: listing.checkableShuffle ? await findShuffle(sql, id) : null,
    target: listing.targetId ? await findListing(sql, listing.targetId, viewerId) : null,
    satellites: await selectListings(
      sql,
      viewerId,
      sql`where t.target_id = ${id} order by t.starts_at limit ${MAX_PAGE_SIZE}`,
    ),
  };
}
