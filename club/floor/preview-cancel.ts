import { listTicketEntries } from '../../db/entries/entries';
import { findEntrants } from '../../db/play/entrants';
import type { Sql } from '../../db/pool';
import { findSeasonOfFinal } from '../../db/seasons/final';
import type { Season } from '../../db/seasons/season';
import { listTemplates } from '../../db/templates/template';
import type { Listing } from '../../db/tournaments/listing';
import { costOf } from '../../engine/event/cost';
import {
  previewOf,
  type CancelPreview,
  type CancelShare,
} from '../../engine/tournament/floor/cancellation';
import { cancelPreviews } from '../../live/subjects';
import type { ClubServices } from '../command';
import { findSatellites, refundsOwed, type Satellites } from '../tournaments/cancel';

/** A ticket that paid for an entry comes back as a ticket. A season's ends with its final. */
type TicketFate = 'returned' | 'withdrawn';

export interface Cancelling extends CancelPreview {
  /** Here a `refundCents`, and the refund's total, are only what is paid in credits. */
  shares: (CancelShare & { ticket: TicketFate | null })[];
  tickets: Record<TicketFate, number>;
  satellites: Satellites;
  /** The names of the templates whose satellites all feed this one event. */
  templates: string[];
  /** The season whose final this is. */
  season: Pick<Season, 'id' | 'name' | 'status'> | null;
}

/** What cancelling would do now, from the code that does it. Null if the event's host does not answer. */
export async function previewCancel(
  { db: { sql }, bus }: ClubServices,
  event: Listing,
): Promise<Cancelling | null> {
  const preview = await (event.status === 'registering'
    ? previewBeforeStart(sql, event)
    : bus.request(cancelPreviews(event.id), null));
  if (!preview) return null;
  const costCents = costOf(event);
  const inCredits = new Set(preview.lessBounty);
  const paidByTicket = (await listTicketEntries(sql, event.id)).filter(
    ({ entryId }) => !inCredits.has(entryId),
  );
  const withdrawn = paidByTicket.filter(({ ofSeason }) => ofSeason).length;
  const feeders = (await listTemplates(sql)).filter(({ terms }) => terms.targetId === event.id);
  const { refund } = preview;
  return {
    ...preview,
    refund: refund && {
      ...refund,
      totalCents: refund.totalCents - paidByTicket.length * costCents,
    },
    shares: preview.shares.map((share) => {
      const paid = refund && paidByTicket.find(({ entryId }) => entryId === share.entryId);
      if (!paid) return { ...share, ticket: null };
      const ticket = paid.ofSeason ? 'withdrawn' : 'returned';
      return { ...share, ticket, refundCents: share.refundCents - costCents };
    }),
    tickets: { returned: paidByTicket.length - withdrawn, withdrawn },
    satellites: await findSatellites(sql, event),
    templates: feeders.map(({ terms }) => terms.name),
    season: await findSeasonOfFinal(sql, event.id),
  };
}

async function previewBeforeStart(sql: Sql, event: Listing): Promise<CancelPreview> {
  const entrants = await findEntrants(sql, [event.id]);
  return previewOf(entrants, refundsOwed(event, entrants), null);
}
