import { storeLines, type SaidLine } from '../../db/chat/lines';
import { codeOf } from '../../runtime/user-error';
import type { Room } from '../room';

const MAX_WAITING = 1000;

/**
 * Stores one event's chat apart from its commits, so that play never waits for it. One write is in
 * flight at a time. A line that cannot be stored has still been heard, and is not tried again.
 */
export function createChatWriter(
  { db, log }: Pick<Room, 'db' | 'log'>,
  tournamentId: string,
): (line: SaidLine) => void {
  const waiting: SaidLine[] = [];
  let writing = false;

  async function writeWaiting(): Promise<void> {
    writing = true;
    while (waiting.length > 0) {
      await storeLines(db.sql, tournamentId, waiting.splice(0)).catch((error: unknown) => {
        // The error itself may quote what was said.
        log.warn({ tournamentId, code: codeOf(error) }, 'Some chat could not be stored');
      });
    }
    writing = false;
  }

  return (line) => {
    if (waiting.length < MAX_WAITING) waiting.push(line);
    if (!writing) void writeWaiting();
  };
}
