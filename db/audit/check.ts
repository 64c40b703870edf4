import { LESS_BOUNTY } from '../../engine/tournament/journal';

/** Each check's name, and a query that gives a `message` for every fault in the audit's scope. */
export type Checks = Record<string, string>;

/** Whether the event, season or ticket with this id is in the audit's `Scope`. */
export const inScope = (id: string): string => `($1::uuid[] is null or ${id} = any($1))`;

/** Whether the transfer with this id is. */
export const pastMark = (id: string): string => `($2::bigint is null or ${id} > $2)`;

/** Whether the event `t` is. */
export const IN_SCOPE = inScope('t.id');

/** Whether the row, of the only table here that has such a column, is of an event in scope. */
export const ROW_IN_SCOPE = inScope('tournament_id');

/** Whether the transfer `l` is of an event in scope, or is of no event and is past the mark. */
export const TRANSFER_IN_SCOPE = `(${inScope('l.tournament_id')}
  or (l.tournament_id is null and ${pastMark('l.id')}))`;

/** How a message names the event `t`. */
export const EVENT = `format('%s (%s)', t.name, t.id)`;

/** Whether the event `t` is in person and not yet confirmed, so that it owes no bounty. */
export const UNCONFIRMED = `(t.event_format = 'in_person' and t.ended_at is null)`;

/** Whether the entry `e` has had its payment back. */
export const PAID_BACK = `(e.status = 'withdrawn' or exists (
  select from tournament_debts d
  where d.entry_id = e.id and d.kind = 'refund' and d.settled_at is not null))`;

/** Whether the event `t` was called off with everybody's payment returned. */
export const REFUNDED = `(t.status = 'cancelled' and not exists (
  select from tournament_entries e
  where e.tournament_id = t.id and e.status not in ('withdrawn', 'removed')
    and not exists (select from tournament_debts d where d.entry_id = e.id and d.kind = 'refund')))`;

/** The bounty that the refund of the entry `e` left out, because it had been won in a flight. */
export const WITHHELD = `(select t.bounty * count(*) from tournament_debts d
  where d.entry_id = e.id and d.kind = 'refund' and d.cause = '${LESS_BOUNTY}')`;
