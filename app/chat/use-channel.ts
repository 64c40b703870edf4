import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { ChatLine } from '../../live/protocol';
import { useConnection } from '../shell/live/state';
import { useFrame } from '../shell/use-frame';
import { usePreferences } from '../table/preferences';
import { mergeLines, withoutErased } from './lines';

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
 * at another `table`, and keeps the last one's lines while there is none. `version` is that of
 * `useChatVersion`.
 */
export function useChannel(
  stored: readonly ChatLine[] | undefined,
  version: number,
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
  const all = useMemo(() => mergeLines(live, earlier ?? []), [live, earlier]);

  // News of an erasure is missed while the socket is down, so that casts the same doubt.
  const lost = useConnection() === 'lost';
  const doubt = useRef<{ version: number; lines: ChatLine[] }>({ version, lines: [] });
  useEffect(() => {
    if (lost || version !== doubt.current.version) doubt.current = { version, lines: all };
  }, [lost, version, all]);
  useEffect(() => {
    if (!stored) return;
    const doubted = doubt.current.lines;
    doubt.current.lines = [];
    setLive((known) => withoutErased(known, doubted, stored));
    setEarlier((known) => mergeLines(withoutErased(known ?? [], doubted, stored), stored));
  }, [stored]);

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
