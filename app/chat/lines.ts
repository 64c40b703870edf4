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

/**
 * Leaves out the `doubted` lines of those who have no line in `stored`, as after an account is
 * closed. Any other line that is not stored stays: it may be on its way.
 */
export function withoutErased(
  known: readonly ChatLine[],
  doubted: readonly ChatLine[],
  stored: readonly ChatLine[],
): ChatLine[] {
  const speakers = new Set(stored.map(({ playerId }) => playerId));
  const erased = new Set(doubted.filter(({ playerId }) => !speakers.has(playerId)).map(keyOfLine));
  return known.filter((line) => !erased.has(keyOfLine(line)));
}
