import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Sql } from '../pool';

export interface Ticket {
  id: string;
  valueCents: Cents;
  /** The satellite, or null for a ticket that an admin gave. */
  wonIn: { id: string; name: string } | null;
  /** Milliseconds since 1970. */
  issuedAt: number;
}

/** The member's unspent tickets, oldest first. */
export async function listTickets(sql: Sql, userId: string): Promise<Ticket[]> {
  const rows = await sql<{ id: string; value: string; wonIn: Ticket['wonIn']; createdAt: Date }[]>`
    select k.id, k.value, k.created_at,
      (select json_build_object('id', id, 'name', name) from tournaments where id = k.won_in) as won_in
    from tickets k where k.user_id = ${userId} and k.status = 'held' order by k.created_at`;
  return rows.map(({ id, value, wonIn, createdAt }) => ({
    id,
    valueCents: toCents(value),
    wonIn,
    issuedAt: createdAt.getTime(),
  }));
}

/** The caller posts its value to the `tickets` account. */
export async function issueTicket(
  tx: Sql,
  ticket: { userId: string; valueCents: Cents; wonIn?: string; boundFor?: string },
): Promise<string> {
  const { userId, valueCents, wonIn = null, boundFor = null } = ticket;
  const [made] = await tx<{ id: string }[]>`
    insert into tickets (user_id, value, won_in, bound_for)
    values (${userId}, ${fromCents(valueCents)}, ${wonIn}, ${boundFor}) returning id`;
  return must(made).id;
}

/** Under the wallet's lock. Takes the oldest ticket of this value, and returns its id. */
export async function spendTicket(
  tx: Sql,
  userId: string,
  valueCents: Cents,
  onlyId?: string,
): Promise<string | undefined> {
  const [spent] = await tx<{ id: string }[]>`
    update tickets set status = 'spent', bound_for = null
    where id = (
      select id from tickets
      where user_id = ${userId} and status = 'held' and value = ${fromCents(valueCents)}
        ${onlyId ? tx`and id = ${onlyId}` : tx``}
      order by created_at limit 1)
    returning id`;
  return spent?.id;
}
