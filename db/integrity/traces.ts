/** The browsers and addresses that members have used, as hashes. */

import { CROWDED_ADDRESS, TRACES_KEPT_DAYS, type TraceKind } from '../../engine/integrity/terms';
import type { Sql } from '../pool';

const KEPT_OF_EACH_KIND = 50;
const MAX_PAIRS = 200;

export interface SharedTrace {
  kind: TraceKind;
  playerId: string;
  otherId: string;
  /** How many members have used it, these two included. */
  members: number;
  /** By when both had used it, in milliseconds since 1970. */
  at: number;
}

export async function noteTrace(
  sql: Sql,
  userId: string,
  kind: TraceKind,
  hash: Uint8Array,
): Promise<void> {
  await sql`
    with dropped as (
      delete from private.member_traces where user_id = ${userId} and kind = ${kind} and hash in (
        select hash from private.member_traces
        where user_id = ${userId} and kind = ${kind} and hash <> ${hash}
        order by last_seen_at desc offset ${KEPT_OF_EACH_KIND - 1})
    )
    insert into private.member_traces (user_id, kind, hash)
    select id, ${kind}, ${hash} from profiles where id = ${userId} and status <> 'deleted' for share
    on conflict (user_id, kind, hash) do update set last_seen_at = now()`;
}

/**
 * For each pair and kind, the one that the fewest others have used. With `pair`, only theirs, and
 * otherwise no address that a crowd uses. Devices come first, and then the latest.
 */
export async function listSharedTraces(sql: Sql, pair?: [string, string]): Promise<SharedTrace[]> {
  const rows = await sql<(Omit<SharedTrace, 'at'> & { at: Date })[]>`
    with kept as (
      select *, count(*) over (partition by hash) as members from private.member_traces
      where last_seen_at > now() - make_interval(days => ${TRACES_KEPT_DAYS})
        ${pair ? sql`and hash in (select hash from private.member_traces where user_id = ${pair[0]})` : sql``}
    ), shared as (
      select * from kept where members > 1 and ${
        pair
          ? sql`user_id = any(${pair}::uuid[])`
          : sql`(kind = 'device' or members <= ${CROWDED_ADDRESS})`
      }
    )
    select * from (
      select distinct on (a.kind, a.user_id, b.user_id) a.kind, a.user_id as player_id,
        b.user_id as other_id, a.members, greatest(a.last_seen_at, b.last_seen_at) as at
      from shared a join shared b on b.hash = a.hash and b.user_id > a.user_id
      order by a.kind, a.user_id, b.user_id, a.members, at desc
    ) pairs order by kind desc, at desc limit ${MAX_PAIRS}`;
  return rows.map((row) => ({ ...row, at: row.at.getTime() }));
}

export async function deleteExpiredTraces(sql: Sql): Promise<void> {
  await sql`
    delete from private.member_traces
    where last_seen_at <= now() - make_interval(days => ${TRACES_KEPT_DAYS})`;
}

export async function forgetTraces(tx: Sql, userId: string): Promise<void> {
  await tx`delete from private.member_traces where user_id = ${userId}`;
}
