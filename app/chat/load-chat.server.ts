import { readChat } from '../../db/chat/lines';
import { findTalker } from '../../db/chat/talker';
import type { Sql } from '../../db/pool';
import { CHAT_SHOWN_LINES } from '../../engine/chat/limits';
import type { ChatLine } from '../../live/protocol';

/** Oldest first. */
export interface ChatSoFar {
  table: ChatLine[];
  event: ChatLine[];
  /** In the chat of the whole event. */
  mayTalk: boolean;
  /** The reader would still be heard at a table after going out. */
  talkWhenOut: boolean;
  out: boolean;
}

/** With no `table`, the table's chat is that of the one at which the reader last sat. */
export async function loadChat(
  sql: Sql,
  tournamentId: string,
  table: number | null,
  readerId: string | null,
): Promise<ChatSoFar> {
  async function linesAt(table: number | null): Promise<ChatLine[]> {
    const { rows } = await readChat(sql, {
      tournamentId,
      table,
      readerId,
      limit: CHAT_SHOWN_LINES,
    });
    return rows.toReversed().map(({ playerId, name, text, fromRail, at, out, reaction }) => ({
      ...{ playerId, name, text, fromRail, at },
      ...(out && { out }),
      ...(reaction && { reaction }),
    }));
  }
  const talker = readerId ? await findTalker(sql, tournamentId, readerId) : null;
  const shown = table ?? talker?.table ?? null;
  return {
    table: shown === null ? [] : await linesAt(shown),
    event: await linesAt(null),
    out: talker?.out ?? false,
    mayTalk: talker?.mayTalk ?? false,
    talkWhenOut: talker?.talkWhenOut ?? false,
  };
}
