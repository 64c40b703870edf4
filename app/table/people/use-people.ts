import { useEffect, useState } from 'react';
import type { ChatSoFar } from '../../chat/load-chat.server';
import { useBubbles, type Bubbles } from '../../chat/use-bubbles';
import { useChannel, type Channel } from '../../chat/use-channel';
import { useChatVersion } from '../../chat/use-chat-version';
import { useLabels, type Labels } from '../../notes/labels';
import { useChat, useEventChat } from '../../shell/live/messages';
import { useJson } from '../use-json';

export interface PeopleFacts {
  chat: ChatSoFar;
  labels: Labels;
}

/** The company at one table: what is being said, and how the viewer has labelled the players. */
export interface People {
  tableChat: Channel;
  eventChat: Channel;
  mayTalkInEvent: boolean;
  talkWhenOut: boolean;
  /** When this was loaded. A spectator's page has no other way to know. */
  wasOut: boolean;
  unread: boolean;
  bubbles: Bubbles;
  labels: Labels;
}

/** A table is usually known by then, which saves asking once without it and once with. */
const TABLE_WAIT_MS = 1500;

export function usePeople(tournamentId: string, table: number | null, entries: number): People {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), TABLE_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  const path = `/tournaments/${tournamentId}/people?table=${table ?? ''}`;
  const version = useChatVersion(tournamentId, entries);
  const facts = useJson<PeopleFacts>(table !== null || waited ? path : null, String(version), {
    canWait: true,
  });

  const tableChat = useChannel(facts?.chat.table, version, table);
  const eventChat = useChannel(facts?.chat.event, version);
  const [bubbles, showBubble] = useBubbles(tableChat.isWanted);
  useChat(tournamentId, table, (line) => {
    tableChat.hear(line);
    showBubble(line);
  });
  useEventChat(tournamentId, eventChat.hear);

  return {
    tableChat,
    eventChat,
    mayTalkInEvent: facts?.chat.mayTalk ?? true,
    talkWhenOut: facts?.chat.talkWhenOut ?? false,
    wasOut: facts?.chat.out ?? false,
    unread: tableChat.unread || eventChat.unread,
    bubbles,
    labels: useLabels(facts?.labels),
  };
}
