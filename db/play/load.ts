import { unpackCards } from '../../engine/cards/deck';
import type { Rules } from '../../engine/event/rules';
import type { Positions, Step } from '../../engine/hand/hand';
import { must } from '../../engine/invariant';
import type { Ladder } from '../../engine/prizes/plan';
import type { Entry } from '../../engine/tournament/entry';
import type { FeedItem } from '../../engine/tournament/feed';
import type { Progress } from '../../engine/tournament/progress';
import type { HandHeader, StoredTable, StoredTournament } from '../../engine/tournament/stored';
import type { Sealer } from '../../runtime/sealing';
import { toCents } from '../cents';
import type { Sql } from '../pool';
import { readFeed } from '../tournaments/feed';
import { readRules } from '../tournaments/terms';
import { loadWilling } from './deals';
import { deckContext } from './seals';

export interface LoadedTournament {
  name: string;
  rules: Rules;
  stored: StoredTournament;
  /** Since a host last stored anything. */
  downtimeMs: number;
  /** The latest items, oldest first. */
  feed: FeedItem[];
}

/** Only the lease's holder may rely on this: for anybody else the rows are moving. */
export async function loadTournament(
  sql: Sql,
  sealer: Sealer,
  tournamentId: string,
  feedItems: number,
): Promise<LoadedTournament> {
  const [found] = await sql<
    { name: string; ladder: Ladder | null; progress: Progress; downtimeMs: number }[]
  >`
    select t.name, t.prize_ladder as ladder, p.state as progress,
      (extract(epoch from now() - p.updated_at) * 1000)::bigint as downtime_ms
    from public.tournaments t
    join public.tournament_progress p on p.tournament_id = t.id
    where t.id = ${tournamentId}`;
  const { name, ladder, progress, downtimeMs } = must(found, 'the tournament has not started');
  const feed = (await readFeed(sql, tournamentId, { limit: feedItems })).rows;
  const entries = await loadEntries(sql, tournamentId);
  const tables = await loadTables(sql, sealer, tournamentId);
  const willing = await loadWilling(sql, sealer, tournamentId, progress.chop);
  return {
    name,
    rules: await readRules(sql, tournamentId),
    stored: { progress, ladder, entries, willing, tables },
    downtimeMs,
    feed: feed.toReversed(),
  };
}

async function loadEntries(sql: Sql, tournamentId: string): Promise<Entry[]> {
  const rows = await sql<(Omit<Entry, 'prizeCents'> & { prize: string })[]>`
    -- play_state is not null: the host writes it with every status but these two.
    select e.id, e.entry_order as "order", e.user_id as player_id, p.display_name as name,
      p.is_bot as bot, e.status, e.stack, e.table_number as "table", e.seat_number as seat,
      e.out_order, e.finish_position as place, e.prize, e.seat_won, e.last_hand,
      e.by_token, e.flight, e.play_state as notes
    from public.tournament_entries e
    join public.profiles p on p.id = e.user_id
    where e.tournament_id = ${tournamentId} and e.status not in ('waiting', 'withdrawn')`;
  return rows.map(({ prize, ...entry }) => ({ ...entry, prizeCents: toCents(prize) }));
}

type TableRow = { number: number; positions: Positions | null } & (
  { header: null } | { header: HandHeader; sealedDeck: Buffer; steps: Step[] }
);

async function loadTables(sql: Sql, sealer: Sealer, tournamentId: string): Promise<StoredTable[]> {
  const rows = await sql<TableRow[]>`
    select t.table_number as number, t.positions, h.deal as header, h.sealed_deck, h.steps
    from public.tournament_tables t
    left join private.open_hands h using (tournament_id, table_number)
    where t.tournament_id = ${tournamentId} and t.status <> 'closed'
    order by t.table_number`;
  return rows.map((row) => {
    const { number, positions } = row;
    if (!row.header) return { number, positions, openHand: null };
    const context = deckContext(tournamentId, row.header.number);
    const deck = unpackCards(sealer.open(row.sealedDeck, context));
    return { number, positions, openHand: { header: row.header, deck, steps: row.steps } };
  });
}
