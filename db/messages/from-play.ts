/** The messages that a host's commit stores beside the play that caused them. */

import type { Entry } from '../../engine/tournament/entry';
import type { Changes, RowKind, Write } from '../play/rows';
import { remindOfNextStage, rowOf, storeMessages, type NewMessage } from './queue';

export const MESSAGES: RowKind = {
  rowsOf: (changes) => messagesOf(changes).map(rowOf),
  store: storeMessages,
};

function messagesOf(changes: Changes): NewMessage[] {
  const { tournamentId, t, journal } = changes;
  const messages: NewMessage[] = [];
  for (const { event } of journal.feed) {
    if (event.type === 'started') {
      messages.push({ kind: 'started', tournamentId, cause: `started:${tournamentId}` });
    } else if (event.type === 'stage-started' && event.stage !== 'round' && messages.length === 0) {
      const { stage, number } = event;
      messages.push({ kind: 'started', tournamentId, facts: { stage, number } });
    } else if (event.type === 'final-table') {
      const userIds = event.players.map(({ playerId }) => playerId);
      messages.push({ kind: 'final-table', tournamentId, userIds });
    }
  }
  for (const entry of journal.entries) {
    if (!hasJustTimedOut(changes, entry)) continue;
    // A player who keeps coming back and timing out hears of it once a level.
    const cause = `blinding-out:${entry.id}:${t.progress.level}`;
    messages.push({ kind: 'blinding-out', tournamentId, userIds: [entry.playerId], cause });
  }
  return messages;
}

/** Reminds those who are in the round or day that play is waiting for, whenever its time is set. */
export function writeStageReminder({ tournamentId, t, journal }: Changes): Write[] {
  const next = t.progress.outcome ? null : t.format.nextStage(t);
  const isNews = journal.feed.some(({ event }) =>
    ['round-drawn', 'next-start'].includes(event.type),
  );
  if (!next?.waiting || !isNews) return [];
  const at = next.startsAt ?? Date.now() + (t.progress.break?.durationMs ?? 0);
  return [
    (tx) => remindOfNextStage(tx, { tournamentId, stage: next.stage, number: next.number, at }),
  ];
}

function hasJustTimedOut({ t, journal }: Changes, entry: Entry): boolean {
  const { sittingOut } = entry.notes;
  if (sittingOut === null || sittingOut === 'chosen' || entry.status !== 'playing') return false;
  const table = t.tables.open.get(entry.table ?? -1);
  const events = (table && journal.tableEvents.get(table)) ?? [];
  return events.some((event) => event.type === 'presence' && event.seat === entry.seat);
}
