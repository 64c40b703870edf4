import { useRef, useState } from 'react';
import type { ChatLine } from '../../../live/protocol';
import { useChat } from '../../shell/live/messages';
import { usePreferences } from '../preferences';

export type NumberedLine = ChatLine & { id: number; at: number };

export interface ChatLines {
  lines: NumberedLine[];
  unread: boolean;
  markRead: () => void;
}

const KEPT = 100;

/** What has been said since the page opened, without the players whom the viewer has muted. */
export function useChatLines(tournamentId: string, table: number | null): ChatLines {
  const [lines, setLines] = useState<NumberedLine[]>([]);
  const [readUpTo, setReadUpTo] = useState(0);
  const lastId = useRef(0);
  const [{ chat, mutedPlayers }] = usePreferences();

  useChat(tournamentId, table, (line) => {
    const numbered = { ...line, id: ++lastId.current, at: performance.now() };
    setLines((earlier) => [...earlier, numbered].slice(-KEPT));
  });

  const heard = chat ? lines.filter((line) => !mutedPlayers.includes(line.playerId)) : [];
  const latest = heard.at(-1)?.id ?? 0;
  return { lines: heard, unread: latest > readUpTo, markRead: () => setReadUpTo(latest) };
}
