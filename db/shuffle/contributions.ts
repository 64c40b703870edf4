import { contributionText, type ContributionLine } from '../../engine/shuffle/lines';
import { TextHash } from '../../engine/shuffle/method';
import type { Sql } from '../pool';

const BATCH_SIZE = 2000;
interface Contributor {
  tournamentId: string;
  userId: string;
}

export interface Contribution extends Contributor {
  value: string;
}

/** Only under the tournament's lock. An ordinary event takes none, and nor does one that has begun. */
export async function storeContribution(tx: Sql, given: Contribution): Promise<boolean> {
  const stored = await tx`
    insert into private.shuffle_contributions (tournament_id, user_id, value)
    select tournament_id, ${given.userId}, ${given.value} from private.shuffles
    where tournament_id = ${given.tournamentId} and contributions_hash is null
    on conflict (tournament_id, user_id) do update set value = excluded.value`;
  return stored.count > 0;
}

export async function dropContribution(
  tx: Sql,
  { tournamentId, userId }: Contributor,
): Promise<void> {
  await tx`
    delete from private.shuffle_contributions
    where tournament_id = ${tournamentId} and user_id = ${userId}`;
}

/** In the transaction that starts the event, under the lock that registering takes. */
export async function fixContributions(tx: Sql, tournamentId: string): Promise<void> {
  const open = await tx`
    select from private.shuffles
    where tournament_id = ${tournamentId} and contributions_hash is null`;
  if (open.length === 0) return;
  const hash = new TextHash();
  for await (const lines of readContributions(tx, tournamentId)) {
    hash.add(lines.map(contributionText).join(''));
  }
  await tx`
    update private.shuffles set contributions_hash = ${hash.hex()}, last_entry_order = (
      select max(entry_order) from tournament_entries where tournament_id = ${tournamentId})
    where tournament_id = ${tournamentId}`;
}

/** In the order of the players' ids. No connection is held between batches. */
export async function* readContributions(
  sql: Sql,
  tournamentId: string,
  batchSize = BATCH_SIZE,
): AsyncGenerator<ContributionLine[], void> {
  for (let after: string | undefined = undefined; ;) {
    const lines: ContributionLine[] = await sql<ContributionLine[]>`
      select 'contribution' as type, user_id as player, value from private.shuffle_contributions
      where tournament_id = ${tournamentId} ${after ? sql`and user_id > ${after}` : sql``}
      order by user_id limit ${batchSize}`;
    yield [...lines];
    after = lines[batchSize - 1]?.player;
    if (!after) return;
  }
}
