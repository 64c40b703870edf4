import { countKnockouts, readCareer } from '../../db/members/results';
import { handCardsContext } from '../../db/play/seals';
import { listEnteredEvents, readStackLine, readTotals } from '../../db/stats/figures';
import { listRivals, readHeadToHead } from '../../db/stats/rivals';
import { MOST_UNSEALED, searchOwnHands, type HandSearch } from '../../db/stats/search';
import { findUncounted, isCatchingUp } from '../../db/stats/uncounted';
import { CARDS } from '../../engine/cards/card';
import { packCards } from '../../engine/cards/deck';
import { seededRandom } from '../../engine/cards/seeded-random';
import { invariant, must } from '../../engine/invariant';
import { POSITIONS, DEPTHS } from '../../engine/stats/breakdown';
import type { Database, Sql } from '../../db/pool';
import { readCardSearch } from '../../engine/stats/card-search';
import { emptyTally } from '../../engine/stats/tally';
import type { Sealer } from '../../runtime/sealing';
import type { History } from './history';
import { shuffled } from '../../engine/cards/random';

/** Hands whose rows one statement makes. */
const HANDS_A_STATEMENT = 20_000;

/**
 * What `count-hands` would have made of the history, straight from SQL and with made-up results.
 * The regular's latest hands are given real sealed cards, for a search to open.
 */
export async function seedFigures(
  db: Database,
  sealer: Sealer,
  { regularId }: History,
): Promise<void> {
  const { sql } = db;
  const [{ latest } = { latest: 0 }] = await sql<
    { latest: number }[]
  >`select max(id) as latest from private.hands`;
  for (let from = 0; from < latest; from += HANDS_A_STATEMENT) {
    await sql`
      insert into private.player_hands
        (user_id, hand_id, tournament_id, number, position, pot, gain, stack, in_pot, showdown, against)
      select player, h.id, h.tournament_id, h.number, (${[...POSITIONS]}::text[])[1 + (h.id + place) % 6],
        h.id * 7919 % 20000, (h.id * 31 + place * 17) % 600 - 300, 10000, in_pot, in_pot and h.id % 5 = 0,
        case when in_pot then array[h.user_ids[1 + (place + 2) % 9]] else '{}' end
      from private.hands h, unnest(h.user_ids) with ordinality as dealt (player, place),
        lateral (select (h.number + place) % 3 = 0 as in_pot) played
      where h.id > ${from} and h.id <= ${from + HANDS_A_STATEMENT}`;
  }
  await sql`
    insert into private.play_totals (user_id, game, practice, position, depth, tally)
    select id, 'holdem', false, position, depth, ${sql.json({ ...emptyTally(), hands: 1 })}
    from (select distinct user_id as id from tournament_registrations) players,
      unnest(${[...POSITIONS]}::text[]) position, unnest(${[...DEPTHS]}::text[]) depth`;
  await sql`
    insert into private.rivalries
    select distinct one, other, 100, 10, 0, 0
    from (select distinct user_ids from private.hands where number <= table_number + 1) tables,
      unnest(user_ids) one, unnest(user_ids) other
    where one <> other`;
  await sql`
    insert into private.starred_hands
    select user_ids[1 + abs(hashint8(id) % 9)], id from private.hands where id % 2 = 0`;
  await sql`
    insert into tournament_knockouts
      (tournament_id, hand_number, victim_entry_id, victim_id, entry_id, user_id, ways)
    select victim.tournament_id, 1, victim.id, victim.user_id, winner.id, winner.user_id, 1
    from tournament_entries victim join tournament_entries winner
      on winner.tournament_id = victim.tournament_id and winner.finish_position = victim.finish_position - 1`;
  await sql`
    update tournament_registrations r set finish_position = e.finish_position
    from tournament_entries e where e.registration_id = r.id`;
  await sql`insert into private.uncounted_hands values (${latest + 1}, ${Number.MAX_SAFE_INTEGER})`;
  await dealCards(sql, sealer, regularId);
  await sql`analyze`;
}

async function dealCards(sql: Sql, sealer: Sealer, playerId: string): Promise<void> {
  const random = seededRandom(1);
  const hands = await sql<{ id: number; tournamentId: string; number: number }[]>`
    select hand_id as id, tournament_id, number from private.player_hands
    where user_id = ${playerId} order by hand_id desc limit ${MOST_UNSEALED}`;
  const sealed = hands.map(({ id, tournamentId, number }) => {
    const cards = packCards(shuffled(CARDS, random, 18));
    return {
      id,
      cards: sealer.seal(cards, handCardsContext(tournamentId, number)).toString('base64'),
    };
  });
  await sql`
    update private.hands h set sealed_cards = decode(given.cards, 'base64')
    from json_to_recordset(${JSON.stringify(sealed)}::text::json) as given (id bigint, cards text)
    where h.id = given.id`;
}

/** The reads of My game and of a seat's card. Each grows with one member's past at most. */
export async function studyReads(
  sql: Sql,
  sealer: Sealer,
  { regularId, sitAndGoId, majorId, majorPlayerId }: History,
): Promise<Record<string, (sql: Sql) => Promise<unknown[]>>> {
  const [rival] = await sql<{ id: string }[]>`
    select against[1] as id from private.player_hands where user_id = ${regularId} and in_pot limit 1`;
  const opponentId = must(rival).id;
  const search = (filters: HandSearch) => async (tx: Sql) =>
    (await searchOwnHands(tx, sealer, regularId, filters)).rows;
  const cards = (text: string): HandSearch => {
    const read = readCardSearch(text);
    invariant(read.ok, 'the cards can be read');
    return { cards: read.patterns };
  };
  return {
    my_game_results: async (tx) => [
      await readCareer(tx, regularId),
      await countKnockouts(tx, regularId),
    ],
    my_game_figures: (tx) => readTotals(tx, regularId),
    my_game_events: (tx) => listEnteredEvents(tx, regularId, 100),
    my_game_hands: search({}),
    my_game_by_event: search({ tournamentId: sitAndGoId }),
    my_game_by_cards: search(cards('A')),
    my_game_by_rare_cards: search(cards('AsAh')),
    my_game_by_position_and_result: search({ position: 'button', result: 'won', minPot: 1000 }),
    my_game_by_opponent: search({ opponentId }),
    my_game_biggest_pots: search({ order: 'pot' }),
    my_game_starred: search({ starred: true }),
    my_game_stack: (tx) => readStackLine(tx, { tournamentId: majorId, playerId: majorPlayerId }),
    my_game_opponents: async (tx) => (await listRivals(tx, regularId)).rows,
    my_game_record: async (tx) => [await readHeadToHead(tx, regularId, opponentId)],
    hands_to_count: async (tx) => [await isCatchingUp(tx), ...(await findUncounted(tx, 200))],
  };
}
