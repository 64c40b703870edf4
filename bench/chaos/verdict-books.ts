/** The verdict on what was paid, won and recorded. Each line is one thing lost, doubled or changed. */
import { isDeepStrictEqual } from 'node:util';
import { findProgress } from '../../db/in-person/draw';
import type { Sql } from '../../db/pool';
import { UNDOABLE_ACTS, type EventRecord } from './record';

/** Each confirmed entry and purchase has one row and one charge, and a refused one has neither. */
export async function findOrderLosses(sql: Sql, record: EventRecord): Promise<string[]> {
  const { tournamentId: id, orders } = record;
  const stored = await sql<{ playerId: string; kind: string; how: string }[]>`
    select user_id as player_id, 'entry' as kind, 'stored' as how
    from tournament_entries where tournament_id = ${id}
    union all
    select e.user_id, p.kind, 'stored'
    from tournament_purchases p join tournament_entries e on e.id = p.entry_id
    where p.tournament_id = ${id}
    union all
    select user_id, kind, 'charged' from ledger_transfers
    where tournament_id = ${id} and kind in ('entry', 'rebuy', 'add-on')`;

  const nameOf = ({ kind, playerId }: { kind: string; playerId: string }): string =>
    `${kind} of ${playerId}`;
  return [...new Set([...orders, ...stored].map(nameOf))].flatMap((name) => {
    const answers = orders.filter((order) => nameOf(order) === name).map(({ answer }) => answer);
    const least = answers.filter((answer) => answer === 'confirmed').length;
    const most = answers.filter((answer) => answer !== 'refused').length;
    return ['stored', 'charged'].flatMap((how) => {
      const count = stored.filter((row) => nameOf(row) === name && row.how === how).length;
      if (count >= least && count <= most) return [];
      return `the ${name} was confirmed ${least} times, and is ${how} ${count} times.`;
    });
  });
}

/** Each place and prize that was called final stands and was paid, and each seat that was won is used. */
export async function findResultLosses(sql: Sql, record: EventRecord): Promise<string[]> {
  const { tournamentId: id } = record;
  const entries = await sql<
    { id: string; place: number | null; prizeCents: number; bountiesCents: number }[]
  >`
    with paid as (
      select l.entry_id, l.kind, (100 * p.amount)::bigint as cents
      from ledger_transfers l
      join ledger_postings p on p.transfer_id = l.id and p.account in ('wallet', 'tickets')
      where l.tournament_id = ${id}
    )
    select e.id, e.finish_position as place,
      coalesce(sum(cents) filter (where kind in ('prize', 'seat')), 0)::bigint as prize_cents,
      coalesce(sum(cents) filter (where kind in ('bounty', 'own-bounty')), 0)::bigint
        as bounties_cents
    from tournament_entries e left join paid on paid.entry_id = e.id
    where e.tournament_id = ${id} group by e.id`;
  const stored = new Map(entries.map((entry) => [entry.id, entry]));

  const losses: string[] = [];
  for (const [entryId, told] of record.results) {
    const { place, prizeCents } = stored.get(entryId) ?? {};
    if (place === told.place && prizeCents === told.prizeCents) continue;
    losses.push(
      `entry ${entryId} was told place ${told.place} and ${told.prizeCents} cents, ` +
        `and has place ${place} and ${prizeCents} cents.`,
    );
  }
  // A player may have missed the news of their last bounty. The audit finds one that was paid twice.
  for (const [entryId, cents] of record.bounties) {
    const paid = stored.get(entryId)?.bountiesCents ?? 0;
    if (paid < cents)
      losses.push(`entry ${entryId} won ${cents} cents in bounties, and was paid ${paid}.`);
  }
  const unspent = await sql<{ id: string }[]>`
    select id from tickets where won_in = ${id} and status <> 'spent'`;
  return [...losses, ...unspent.map((ticket) => `the ticket ${ticket.id} bought no seat.`)];
}

/** The admins' log has each acknowledged act once and in order, and the event has those not undone. */
export async function findActLosses(sql: Sql, record: EventRecord): Promise<string[]> {
  const { tournamentId: id } = record;
  const night = (await findProgress(sql, id))?.inPerson;
  if (!night && record.acts.length === 0) return [];
  const log = await sql<{ did: string }[]>`
    select facts ->> 'did' as did from private.admin_acts
    where tournament_id = ${id} and facts ->> 'type' = 'direct' order by id`;
  const standing = (night?.acts ?? []).flatMap((act) =>
    UNDOABLE_ACTS.includes(act.type) && 'entryId' in act ? `${act.type} ${act.entryId}` : [],
  );
  const compare = (what: string, told: string[], stored: string[]): string[] =>
    isDeepStrictEqual(told, stored)
      ? []
      : [`${what} should be [${told.join(', ')}], and are [${stored.join(', ')}].`];
  const logged = log.map(({ did }) => did);
  return [
    ...compare('the director’s logged acts', record.acts, logged),
    ...compare('the acts that stand', record.standingActs, standing),
  ];
}
