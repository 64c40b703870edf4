import { must } from '../../engine/invariant';
import { NO_NOTE, type Label, type Note } from '../../engine/notes/note';
import { toPage, type Page } from '../paging';
import type { Sql } from '../pool';

/** Every read and write names the author, so none can reach somebody else's note. */
export interface NoteKey {
  authorId: string;
  playerId: string;
}

export interface NamedNote extends Note {
  playerId: string;
  name: string;
}

export async function readNote(sql: Sql, { authorId, playerId }: NoteKey): Promise<Note> {
  const [note] = await sql<Note[]>`
    select text, label from private.player_notes
    where author_id = ${authorId} and player_id = ${playerId}`;
  return note ?? NO_NOTE;
}

/** In the order of the players' ids. */
export async function listNotes(
  sql: Sql,
  authorId: string,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<NamedNote, string>> {
  const rows = await sql<NamedNote[]>`
    select n.player_id, p.display_name as name, n.text, n.label
    from private.player_notes n join profiles p on p.id = n.player_id
    where n.author_id = ${authorId} ${cursor ? sql`and n.player_id > ${cursor}` : sql``}
    order by n.player_id limit ${limit + 1}`;
  return toPage(rows, limit, (last) => last.playerId);
}

/** By player's id. */
export async function readLabels(sql: Sql, authorId: string): Promise<Record<string, Label>> {
  const rows = await sql<{ playerId: string; label: Label | null }[]>`
    select player_id, label from private.player_notes
    where author_id = ${authorId} and label is not null`;
  return Object.fromEntries(rows.map(({ playerId, label }) => [playerId, must(label)]));
}

export async function countNotes(sql: Sql, authorId: string): Promise<number> {
  const [row] = await sql<{ count: number }[]>`
    select count(*) from private.player_notes where author_id = ${authorId}`;
  return must(row).count;
}

/** Whether both are in the club. The lock waits for an account that is being closed. */
export async function holdBoth(tx: Sql, { authorId, playerId }: NoteKey): Promise<boolean> {
  const held = await tx`
    select id from profiles
    where id in (${authorId}, ${playerId}) and status in ('active', 'suspended') for share`;
  return held.length === 2;
}

/** Changes only what is given. A note that is left with nothing in it goes. */
export async function changeNote(
  tx: Sql,
  { authorId, playerId }: NoteKey,
  { text, label }: Partial<Note>,
): Promise<void> {
  await tx`
    insert into private.player_notes as n (author_id, player_id, text, label)
    values (${authorId}, ${playerId}, ${text ?? ''}, ${label ?? null})
    on conflict (author_id, player_id) do update
    set text = case when ${text !== undefined} then excluded.text else n.text end,
      label = case when ${label !== undefined} then excluded.label else n.label end`;
  await tx`
    delete from private.player_notes
    where author_id = ${authorId} and player_id = ${playerId} and text = '' and label is null`;
}

/** Those that a closed account wrote, and those about it. */
export async function forgetNotes(tx: Sql, userId: string): Promise<void> {
  await tx`delete from private.player_notes where author_id = ${userId} or player_id = ${userId}`;
}
