import type { SaidLine } from '../../db/chat/lines';
import { REACTION_WORDS } from '../../engine/chat/reactions';
import { playersAt } from '../../engine/tournament/tables/table';
import { shownEntry } from '../../engine/tournament/tournament';
import { tableTopic, type ChatLine, type TableTalk } from '../../live/protocol';
import type { Speaker } from '../../live/subjects';
import type { Host } from './host';

/**
 * Players are heard by all. Spectators are not heard at the table, where they could coach, unless
 * they are out of an event that allows it.
 */
export function talk(
  host: Host,
  { playerId, name }: Speaker,
  said: TableTalk,
  keep: (line: SaidLine) => void,
): 'no-such-table' | null {
  const { t } = host;
  const table = t.tables.open.get(said.table);
  if (!table) return 'no-such-table';
  const seated = playersAt(table).map((entry) => entry.playerId);
  const out = t.rules.talkWhenOut && shownEntry(t, playerId)?.status === 'out';
  const fromRail = !out && !seated.includes(playerId);
  const unheardBy = fromRail ? seated : [];
  const line: ChatLine = {
    playerId,
    name,
    fromRail,
    at: Date.now(),
    ...(out && { out }),
    ...(said.type === 'react'
      ? { text: REACTION_WORDS[said.reaction], reaction: said.reaction }
      : { text: said.text }),
  };
  const topic = tableTopic(host.lease.tournamentId, table.number);
  host.say({ message: { type: 'chat', topic, line }, except: unheardBy });
  keep({ ...line, table: table.number, hand: table.openHand?.number ?? null, unheardBy });
  return null;
}
