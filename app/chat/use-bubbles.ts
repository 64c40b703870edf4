import { useState } from 'react';
import type { ChatLine } from '../../live/protocol';

const BUBBLE_MS = 3500;
const MS_PER_CHARACTER = 40;
const READ_CHARACTERS = 60;

/** What each player has just said, by their id. */
export type Bubbles = ReadonlyMap<string, ChatLine>;

export function useBubbles(
  isWanted: (line: ChatLine) => boolean,
): [Bubbles, (line: ChatLine) => void] {
  const [lines, setLines] = useState<ChatLine[]>([]);

  function show(line: ChatLine): void {
    if (line.fromRail) return;
    setLines((shown) => [...shown.filter(({ playerId }) => playerId !== line.playerId), line]);
    setTimeout(
      () => setLines((shown) => shown.filter((each) => each !== line)),
      BUBBLE_MS + MS_PER_CHARACTER * Math.min(line.text.length, READ_CHARACTERS),
    );
  }

  return [new Map(lines.filter(isWanted).map((line) => [line.playerId, line])), show];
}
