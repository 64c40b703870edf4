import { CHAT_SHOWN_LINES } from '../../engine/chat/limits';
import type { ChatLine } from '../../live/protocol';

/** The same for a line that was heard and for its stored copy. */
export function keyOfLine({ at, playerId, text }: ChatLine): string {
  return `${at} ${playerId} ${text}`;
}

/** Each line once, oldest first, and only the latest. */
export function mergeLines(known: readonly ChatLine[], more: readonly ChatLine[]): ChatLine[] {
  const lines = new Map([...known, ...more].map((line) => [keyOfLine(line), line]));
  return [...lines.values()].sort((a, b) => a.at - b.at).slice(-CHAT_SHOWN_LINES);
}
