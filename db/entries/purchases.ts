import type { Buyer, PurchaseKind } from '../../engine/event/rebuys';
import type { Purchase } from '../../engine/tournament/entry';
import type { Cents, Chips } from '../../engine/units';
import { fromCents } from '../cents';
import type { Sql } from '../pool';

type StoredBuyer = Buyer & { entryId: string; byToken: boolean };

/** As the host last stored them, with what they have paid for since. */
export function findBuyers(
  tx: Sql,
  tournamentId: string,
  userIds: string[],
): Promise<StoredBuyer[]> {
  return tx<StoredBuyer[]>`
    select e.id as entry_id, e.by_token, e.stack,
      coalesce((e.play_state -> 'deciding')::boolean, false) as deciding,
      coalesce(sum(p.chips) filter (where p.status = 'waiting'), 0)::bigint as incoming_chips,
      count(*) filter (where p.kind = 'rebuy') as rebuys,
      count(*) filter (where p.kind = 'add-on') as add_ons
    from tournament_registrations r
    join tournament_entries e on e.registration_id = r.id
    left join tournament_purchases p on p.entry_id = e.id and p.status <> 'refunded'
    where r.tournament_id = ${tournamentId} and r.user_id = any (${userIds}::uuid[])
      and e.status = 'playing' and e.play_state ->> 'leaving' is null
    group by e.id`;
}

export function insertPurchases(
  tx: Sql,
  tournamentId: string,
  purchases: { entryId: string; kind: PurchaseKind; cents: Cents; chips: Chips }[],
): Promise<Purchase[]> {
  const rows = purchases.map(({ entryId, kind, cents, chips }) => {
    return { entry_id: entryId, kind, price: fromCents(cents), chips };
  });
  return tx<Purchase[]>`
    with made as (
      insert into tournament_purchases (tournament_id, entry_id, kind, price, chips)
      select ${tournamentId}, entry_id, kind, price, chips
      from json_to_recordset(${JSON.stringify(rows)}::text::json)
        as wanted (entry_id uuid, kind text, price numeric, chips bigint)
      returning id, entry_id, kind, price
    ), grown as (
      update tournaments set purchased = purchased + (select sum(price) from made)
      where id = ${tournamentId}
    )
    select made.id, entry_id, kind, e.user_id as player_id
    from made join tournament_entries e on e.id = entry_id`;
}
