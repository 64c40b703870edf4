import type { FeedEvent } from '../../engine/tournament/feed';
import type { Sql } from '../pool';
import { appendFeed } from '../tournaments/feed';

/** Deletes every hand in play, and returns the id of each one's event. */
export async function voidOpenHands(tx: Sql): Promise<string[]> {
  // A host that had only stalled must write nothing when it wakes.
  await tx`update private.leases set epoch = epoch + 1`;
  const voided = await tx<{ tournamentId: string }[]>`
    delete from private.open_hands returning tournament_id`;
  return voided.map(({ tournamentId }) => tournamentId);
}

/** For an event in play that has no host, whose next one must number the feed from after this. */
export async function appendFeedInPlay(tx: Sql, id: string, event: FeedEvent): Promise<void> {
  await appendFeed(tx, id, event);
  await tx`
    update public.tournament_progress
    set state = jsonb_set(state, '{feedLength}', to_jsonb((state ->> 'feedLength')::integer + 1))
    where tournament_id = ${id}`;
}
