/** Writing messages, each in the transaction of its cause. */

import type { StageName } from '../../engine/event/format';
import {
  FRESH_FOR_MS,
  LEAD_MS,
  WAYS,
  type MessageFacts,
  type Way,
} from '../../engine/messages/kinds';
import { MINUTE_MS } from '../../engine/units';
import type { Sql } from '../pool';

/** A player who is a little late for a round still wants to hear of it. */
const STAGE_GRACE_MS = 10 * MINUTE_MS;

export interface NewMessage {
  kind: keyof typeof FRESH_FOR_MS;
  tournamentId?: string;
  /** Whom it is for or about. Left out, the event's entrants. */
  userIds?: string[];
  facts?: MessageFacts;
  /** A second message with the same cause is not stored. */
  cause?: string;
  onlyBy?: Way;
}

export function rowOf(message: NewMessage): object {
  return { ...message, ms: FRESH_FOR_MS[message.kind] };
}

/** One statement. `json` is a list of what `rowOf` gives. */
export function storeMessages(tx: Sql, json: string): Promise<unknown> {
  return tx`
    insert into private.messages (kind, cause, tournament_id, user_ids, facts, only_by, stale_at)
    select kind, cause, "tournamentId", "userIds", coalesce(facts, '{}'), "onlyBy",
      now() + ms * interval '1 millisecond'
    from json_to_recordset(${json}::text::json) as message (
      kind text, cause text, "tournamentId" uuid, "userIds" uuid[], facts jsonb, "onlyBy" text,
      ms bigint)
    on conflict (cause) do nothing`;
}

export async function enqueue(tx: Sql, ...messages: NewMessage[]): Promise<void> {
  await storeMessages(tx, JSON.stringify(messages.map(rowOf)));
}

/** For the transaction that closes an event's books, once its seasons have scored it. */
export async function enqueueEnding(
  tx: Sql,
  { id: tournamentId, status }: { id: string; status: string },
): Promise<void> {
  if (status === 'cancelled') return enqueue(tx, { kind: 'cancelled', tournamentId });
  const seasons = await tx<{ id: string }[]>`
    select id from private.seasons s
    where exists (
      select from private.season_results where season_id = s.id and tournament_id = ${tournamentId})
    order by starts_at, created_at`;
  await enqueue(
    tx,
    { kind: 'results', tournamentId },
    ...seasons.map(({ id }): NewMessage => ({
      kind: 'standings',
      tournamentId,
      facts: { seasonId: id },
    })),
  );
}

interface StageStart extends StageName {
  tournamentId: string;
  /** When its play begins, in milliseconds since 1970. */
  at: number;
}

/**
 * Reminds players ahead of their next round, flight or final day, or at once if it is near. A new
 * time for the same stage withdraws the old reminders, and the same time again changes nothing.
 * It is one statement, so a host's commit can take it as a `Write`.
 */
export function remindOfNextStage(tx: Sql, next: StageStart): Promise<unknown> {
  const { tournamentId, stage, number } = next;
  const at = Math.round(next.at);
  const facts = JSON.stringify({ stage, number, at } satisfies MessageFacts);
  // Nobody reads mail in the few minutes between two rounds.
  const timely = WAYS.filter((way) => way === 'push' || at - Date.now() > LEAD_MS.push);
  const ways = JSON.stringify(timely.map((way) => ({ way, due: new Date(at - LEAD_MS[way]) })));
  return tx`
    with standing as (
      select id, facts = ${facts}::text::jsonb as same from private.messages
      where tournament_id = ${tournamentId} and kind = 'next-stage' and stale_at > now()
        and facts - 'at' = ${facts}::text::jsonb - 'at'
    ), withdrawn as (
      update private.messages set stale_at = now()
      where id in (select id from standing where not same)
    )
    insert into private.messages (kind, tournament_id, facts, only_by, due_at, stale_at)
    select 'next-stage', ${tournamentId}, ${facts}::text::jsonb, way,
      greatest(due, now()), ${new Date(at + STAGE_GRACE_MS)}
    from json_to_recordset(${ways}::text::json) as reminder (way text, due timestamptz)
    where not exists (select from standing where same)`;
}
