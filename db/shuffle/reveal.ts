import type { Card } from '../../engine/cards/card';
import { packCards } from '../../engine/cards/deck';
import type { Sql } from '../pool';
import type { Reveal } from './published';

/** An event's end is stored in the same commit as its last hand, so no deck of these is in use. */
export async function findRevealsDue(sql: Sql): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select t.id from private.shuffles s join tournaments t on t.id = s.tournament_id
    where s.revealed_secret is null and not s.lost and t.ended_at is not null order by t.ended_at`;
  return rows.map(({ id }) => id);
}

/** Null unless it is due. The count is the dealer's own, so that a hand whose row is gone shows as missing. */
export async function findRevealDue(
  sql: Sql,
  id: string,
): Promise<{ sealedSecret: Buffer | null; hands: number } | null> {
  const [due] = await sql<{ sealedSecret: Buffer | null; hands: number }[]>`
    select s.sealed_secret, coalesce((p.state ->> 'handsDealt')::integer, 0) as hands
    from private.shuffles s
    join tournaments t on t.id = s.tournament_id
    left join tournament_progress p using (tournament_id)
    where t.id = ${id} and t.ended_at is not null and s.revealed_secret is null and not s.lost`;
  return due ?? null;
}

export async function storeOpenedCards(
  sql: Sql,
  id: string,
  hands: { number: number; cards: Card[] }[],
): Promise<void> {
  const rows = hands.map(({ number, cards }) => ({
    number,
    cards: Buffer.from(packCards(cards)).toString('hex'),
  }));
  await sql`
    insert into private.opened_cards (tournament_id, number, cards)
    select ${id}, number, decode(cards, 'hex')
    from json_to_recordset(${JSON.stringify(rows)}::text::json) as hand (number integer, cards text)
    on conflict do nothing`;
}

export async function storeReveal(
  tx: Sql,
  id: string,
  { secret, hands, handsHash }: Reveal,
): Promise<void> {
  await tx`
    update private.shuffles
    set sealed_secret = null, revealed_secret = ${secret}, hands = ${hands}, hands_hash = ${handsHash}
    where tournament_id = ${id} and revealed_secret is null and not lost`;
}
