import type { Cents } from '../../engine/units';
import { toCents } from '../cents';
import type { Sql } from '../pool';

/** Active members: all of them, unless one of these narrows it. */
export interface Recipients {
  memberIds?: string[];
  seenWithinDays?: number;
}

export interface Holding {
  playerId: string;
  name: string;
  balanceCents: Cents;
}

/** Locks in the order of ids, so that two of these never wait for each other. */
export async function lockHoldings(
  tx: Sql,
  { memberIds, seenWithinDays }: Recipients,
  limit: number,
): Promise<Holding[]> {
  const seen =
    seenWithinDays === undefined
      ? tx``
      : tx`and p.id in (select user_id from private.last_seen
          where seen_at > now() - make_interval(days => ${seenWithinDays}))`;
  const rows = await tx<{ playerId: string; name: string; balance: string }[]>`
    select p.id as player_id, p.display_name as name, w.balance
    from profiles p join wallets w on w.user_id = p.id
    where p.status = 'active' ${memberIds ? tx`and p.id = any(${memberIds}::uuid[])` : tx``} ${seen}
    order by p.id limit ${limit} for no key update of w`;
  return rows.map(({ balance, ...member }) => ({ ...member, balanceCents: toCents(balance) }));
}
