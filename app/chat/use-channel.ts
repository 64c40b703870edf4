import { useCallback, useEffect, useMemo, useState } from 'react';
import type { ChatLine } from '../../live/protocol';
import { useFrame } from '../shell/use-frame';
import { usePreferences } from '../table/preferences';
import { mergeLines } from './lines';

/** One chat, without the players whom the viewer has muted. */
export interface Channel {
  lines: ChatLine[];
  /** Whether the viewer wants to hear this line. */
  isWanted: (line: ChatLine) => boolean;
  /** The stored lines have come. */
  loaded: boolean;
  unread: boolean;
  hear: (line: ChatLine) => void;
  markRead: () => void;
}

/**
 * Joins the lines that were `stored` when the page asked with those that it hears. It begins afresh
 * at another `table`, and keeps the last one's lines while there is none.
 */
export function useChannel(
  stored: readonly ChatLine[] | undefined,
  table: number | null = null,
): Channel {
  const { viewer } = useFrame();
  const [{ chat, mutedPlayers }] = usePreferences();
  const [earlier, setEarlier] = useState<ChatLine[] | null>(null);
  const [live, setLive] = useState<ChatLine[]>([]);
  const [lastRead, setLastRead] = useState<ChatLine>();
  const [heardAt, setHeardAt] = useState(table);
  if (table !== null && table !== heardAt) {
    setHeardAt(table);
    setEarlier(null);
    setLive([]);
  }
  useEffect(() => {
    if (stored) setEarlier((known) => mergeLines(known ?? [], stored));
  }, [stored]);

  const all = useMemo(() => mergeLines(live, earlier ?? []), [live, earlier]);
  const isWanted = (line: ChatLine): boolean => chat && !mutedPlayers.includes(line.playerId);
  // A reaction has been seen at its seat, and is not worth opening the chat for.
  const latest = live.findLast(
    (line) => isWanted(line) && line.playerId !== viewer?.id && !line.reaction,
  );
  return {
    lines: all.filter(isWanted),
    isWanted,
    loaded: earlier !== null,
    unread: latest !== undefined && latest.at > (lastRead?.at ?? 0),
    hear: useCallback((line) => setLive((known) => mergeLines(known, [line])), []),
    markRead: () => setLastRead(latest),
  };
}
