/** The writes of players' figures. Each runs under `lockFigures`. */

import {
  keyOfTotal,
  type CountBatch,
  type PlayerHand,
  type Total,
} from '../../engine/stats/count-batch';
import { addTally, emptyTally } from '../../engine/stats/tally';
import type { Sql } from '../pool';
import { lockFigures } from './uncounted';

/** Leaves out whoever has closed their account. */
export async function storeBatch(tx: Sql, batch: CountBatch): Promise<void> {
  const userIds = [...new Set([...batch.totals.values()].map(({ userId }) => userId))];
  if (userIds.length === 0) return;
  const closed = await tx<{ id: string }[]>`
    select id from profiles where id = any(${userIds}::uuid[]) and status = 'deleted'`;
  const isOpen = (userId: string): boolean => !closed.some(({ id }) => id === userId);
  const kept = <Row extends { userId: string }>(rows: Iterable<Row>): Row[] =>
    [...rows].filter(({ userId }) => isOpen(userId));
  const rivalries = kept(batch.rivalries.values()).filter(({ opponentId }) => isOpen(opponentId));

  await storePlayerHands(tx, batch.playerHands);
  await tx`
    insert into private.rivalries as r (user_id, opponent_id, hands, pots, chips_won, big_blinds_won)
    select * from json_to_recordset(${JSON.stringify(rivalries)}::text::json)
      as given ("userId" uuid, "opponentId" uuid, hands integer, pots integer, "chipsWon" float8,
        "bigBlindsWon" float8)
    on conflict (user_id, opponent_id) do update
    set hands = r.hands + excluded.hands, pots = r.pots + excluded.pots,
      chips_won = r.chips_won + excluded.chips_won,
      big_blinds_won = r.big_blinds_won + excluded.big_blinds_won`;
  await addTotals(tx, kept(batch.totals.values()));
}

/** Leaves out closed accounts, and rows that an archived event has kept. */
export async function storePlayerHands(tx: Sql, rows: PlayerHand[]): Promise<void> {
  await tx`
    insert into private.player_hands
      (user_id, hand_id, tournament_id, number, position, pot, gain, stack, in_pot, showdown, against,
        practice)
    select *, (select practice from tournaments where id = "tournamentId")
    from json_to_recordset(${JSON.stringify(rows)}::text::json) as given (
      "userId" uuid, "handId" bigint, "tournamentId" uuid, number integer, position text, pot bigint,
      gain bigint, stack bigint, "inPot" boolean, showdown boolean, against uuid[])
    where (select status from profiles where id = "userId") <> 'deleted'
    on conflict do nothing`;
}

async function addTotals(tx: Sql, totals: Total[]): Promise<void> {
  const keys = totals.map(({ tally: _tally, ...key }) => key);
  const stored = await tx<Total[]>`
    select t.user_id, t.game, t.practice, t.position, t.depth, t.tally
    from json_to_recordset(${JSON.stringify(keys)}::text::json)
      as k ("userId" uuid, game text, practice boolean, position text, depth text)
    cross join lateral (
      select * from private.play_totals
      where (user_id, game, practice, position, depth)
        = (k."userId", k.game, k.practice, k.position, k.depth)
      limit 1) t`;
  const earlier = new Map(stored.map((total) => [keyOfTotal(total), total.tally]));
  const sums = totals.map((total) => ({
    ...total,
    tally: addTally(earlier.get(keyOfTotal(total)) ?? emptyTally(), total.tally),
  }));
  await tx`
    insert into private.play_totals (user_id, game, practice, position, depth, tally)
    select * from json_to_recordset(${JSON.stringify(sums)}::text::json)
      as given ("userId" uuid, game text, practice boolean, position text, depth text, tally jsonb)
    on conflict (user_id, game, practice, position, depth) do update set tally = excluded.tally`;
}

/** For a closed account. Its hands stay, under no name. */
export async function forgetFigures(tx: Sql, userId: string): Promise<void> {
  await lockFigures(tx);
  await tx`delete from private.starred_hands where user_id = ${userId}`;
  await tx`delete from private.player_hands where user_id = ${userId}`;
  await tx`delete from private.play_totals where user_id = ${userId}`;
  await tx`
    with own as (delete from private.rivalries where user_id = ${userId} returning opponent_id)
    delete from private.rivalries
    where opponent_id = ${userId} and user_id = any(array(select opponent_id from own))`;
}
