/** What the floor can do for a player or to one, before the start and in play. */
import { must } from '../../engine/invariant';
import { addBotsWithin, type AddBotsRefusal } from '../entries/add-bots';
import { registerWithin, type RegisterRefusal } from '../entries/register';
import { unregisterWithin, type UnregisterRefusal } from '../entries/unregister';
import { findMember } from '../members/member';
import { refuse, type Refused } from '../outcome';
import type { Sql } from '../pool';
import { containing } from '../text';
import type { Done, EventAct } from './event-act';

export interface NamedMember {
  id: string;
  name: string;
}

export const MEMBER_SEARCH_LIMIT = 30;

async function didTo(tx: Sql, memberId: string, verb: string): Promise<Done> {
  return { ok: true, text: `${verb} ${must(await findMember(tx, memberId)).name}`, memberId };
}

/** The member pays as usual, but needs no password or place on the guest list. */
export function registerMember(userId: string): EventAct<Refused<RegisterRefusal>> {
  return async (tx, { id }) => {
    const entered = await registerWithin(tx, { tournamentId: id, userId, vouchedFor: true });
    return entered.ok ? didTo(tx, userId, entered.reEntry ? 're-entered' : 'registered') : entered;
  };
}

export function unregisterPlayer(userId: string): EventAct<Refused<UnregisterRefusal>> {
  return async (tx, { id }) => {
    const withdrawn = await unregisterWithin(tx, { tournamentId: id, userId });
    return withdrawn.ok ? didTo(tx, userId, 'unregistered') : withdrawn;
  };
}

export function enterBots(count: number): EventAct<Refused<AddBotsRefusal>> {
  return async (tx, { id }) => {
    const added = await addBotsWithin(tx, id, count);
    return added.ok ? { ok: true, text: `added ${count} house bot${count > 1 ? 's' : ''}` } : added;
  };
}

/** It holds at every table in the club, until it is lifted. */
export function mutePlayer(userId: string, muted: boolean): EventAct<Refused<'not-registered'>> {
  return async (tx, { id }) => {
    const changed = await tx`
      update profiles set muted = ${muted} where id = ${userId} and exists (
        select from tournament_registrations where tournament_id = ${id} and user_id = ${userId})`;
    if (changed.count === 0) return refuse('not-registered');
    return didTo(tx, userId, muted ? 'muted' : 'unmuted');
  };
}

export async function mutedAmong(sql: Sql, ids: string[]): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select id from profiles where muted and id = any(${ids}::uuid[])`;
  return rows.map(({ id }) => id);
}

/** With `notIn`, it leaves out those who hold a place in that event just now. */
export async function searchMembers(
  sql: Sql,
  search: string,
  notIn: string | null,
): Promise<NamedMember[]> {
  const rows = await sql<NamedMember[]>`
    select id, display_name as name from profiles p
    where status = 'active' and not is_bot and display_name ilike ${containing(search)}
      and not exists (
        select from tournament_entries
        where tournament_id = ${notIn} and user_id = p.id and status in ('waiting', 'playing'))
    order by lower(display_name) <> lower(${search}), name_key limit ${MEMBER_SEARCH_LIMIT}`;
  return [...rows];
}

export async function namesOf(sql: Sql, ids: string[]): Promise<NamedMember[]> {
  const rows = await sql<NamedMember[]>`
    select id, display_name as name from profiles where id = any(${ids}::uuid[]) order by name_key`;
  return [...rows];
}
