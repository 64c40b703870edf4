import { must } from '../../engine/invariant';
import { checkRecord, unreadable } from '../../engine/shuffle/check';
import { messageOf } from '../../runtime/user-error';
import type { Sql } from '../pool';
import { findShuffle } from '../shuffle/published';
import { readShuffleRecord } from '../shuffle/record';
import { EVENT, IN_SCOPE, type Checks } from './check';
import type { Scope } from './scope';

export const SHUFFLE_CHECKS = {
  'shuffle-has-a-secret': `
    select format('%s and its shuffle''s secret do not go together', ${EVENT}) as message
    from tournaments t left join private.shuffles s on s.tournament_id = t.id
    where ${IN_SCOPE} and t.checkable_shuffle <> coalesce(
      s.sealed_secret is not null or s.revealed_secret is not null or s.lost, false)`,

  'shuffle-stays-secret': `
    select format('%s has not ended, but its secret or its cards are open', ${EVENT}) as message
    from tournaments t join private.shuffles s on s.tournament_id = t.id
    where ${IN_SCOPE} and t.ended_at is null and (s.revealed_secret is not null
      or exists (select from private.opened_cards where tournament_id = t.id))`,

  'contributions-are-fixed': `
    select format('The contributions to %s are not those fixed at its start', ${EVENT}) as message
    from tournaments t join private.shuffles s on s.tournament_id = t.id
    where ${IN_SCOPE} and t.started_at is not null and s.contributions_hash is distinct from (
      select encode(sha256(convert_to(
        coalesce(string_agg(user_id || ':' || value || E'\\n', '' order by user_id), ''),
        'UTF8')), 'hex')
      from private.shuffle_contributions where tournament_id = t.id)`,
} satisfies Checks;

/** What `shuffleup verify` would say of each revealed event's record, by its first fault. */
export async function checkRecords(
  tx: Sql,
  { ids }: Scope,
): Promise<{ faults: string[]; hands: number }> {
  const events = await tx.unsafe<{ id: string; name: string; label: string }[]>(
    `select t.id, t.name, ${EVENT} as label
    from tournaments t join private.shuffles s on s.tournament_id = t.id
    where s.revealed_secret is not null and t.hands_archived_at is null and ${IN_SCOPE}
    order by t.ended_at`,
    [ids],
  );
  const faults: string[] = [];
  let hands = 0;
  for (const event of events) {
    const record = readShuffleRecord(tx, event, must(await findShuffle(tx, event.id)));
    const verdict = await checkRecord(record).catch((error: unknown) =>
      unreadable(`Its record cannot be read: ${messageOf(error)}.`),
    );
    hands += verdict.hands;
    const [first] = verdict.problems;
    if (first) faults.push(`The shuffle of ${event.label} does not check. ${first}`);
  }
  return { faults, hands };
}
