import { recordAdminAct } from '../log/acts';
import { refuse, type Refused } from '../outcome';
import type { Database, Sql } from '../pool';
import { appendFeed } from '../tournaments/feed';
import { lockTournament, type LockedTournament } from '../tournaments/lock';

export interface Staff {
  id: string;
  name: string;
}

export interface Done {
  ok: true;
  /** A sentence without its subject: "moved the start". */
  text: string;
  memberId?: string;
  /** The act has put a line of its own in the feed. */
  inFeed?: boolean;
}

/** Something that staff do to an event, under its lock. A refusal must have written nothing. */
export type EventAct<No extends { ok: false }> = (
  tx: Sql,
  event: LockedTournament,
) => Promise<Done | No>;

/** With `inPlay`, the host numbers the feed, so the caller must send it the text as a note. */
export function actOnEvent<No extends { ok: false }>(
  db: Database,
  staff: Staff,
  tournamentId: string,
  act: EventAct<No>,
): Promise<(Done & { inPlay: boolean }) | No | Refused<'no-such-event'>> {
  return db.transaction(async (tx) => {
    const event = await lockTournament(tx, tournamentId);
    if (!event) return refuse('no-such-event');
    const done = await act(tx, event);
    if (!done.ok) return done;

    const { text, memberId } = done;
    await recordAdminAct(tx, { adminId: staff.id, text, tournamentId, memberId });
    const inPlay = event.status === 'running' || event.status === 'final_table';
    if (!inPlay && !done.inFeed) {
      await appendFeed(tx, tournamentId, { type: 'admin-act', by: staff.name, text });
    }
    return { ...done, inPlay };
  });
}
