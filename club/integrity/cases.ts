/** Handling a case. To somebody whom it is about, there is no such case. */

import { insertCaseNote, listCaseNotes, lockCase, markClosed } from '../../db/integrity/cases';
import { enqueue } from '../../db/messages/queue';
import { MAX_CASE_NOTES, type CaseOutcome } from '../../engine/integrity/terms';
import { refuse, type Outcome } from '../../engine/outcome';
import { announceAnswer } from '../../live/announce';
import { WAKE } from '../../live/subjects';
import type { ClubServices } from '../command';
import { asStaff } from '../staff';

export interface ActOnCase {
  staffId: string;
  number: number;
}

export type CaseRefusal = 'no-such-case' | 'already-closed' | 'too-many-notes';

/** Only the staff read notes. A closed case takes them too. */
export function addCaseNote(
  services: ClubServices,
  { staffId, number }: ActOnCase,
  text: string,
): Promise<Outcome<CaseRefusal>> {
  return asStaff(services, staffId, async ({ tx }) => {
    if (!(await lockCase(tx, staffId, number))) return refuse('no-such-case');
    if ((await listCaseNotes(tx, number)).length >= MAX_CASE_NOTES) return refuse('too-many-notes');
    await insertCaseNote(tx, number, staffId, text);
    return { ok: true };
  });
}

export function closeCase(
  services: ClubServices,
  { staffId, number }: ActOnCase,
  verdict: { outcome: CaseOutcome; reply: string },
): Promise<Outcome<CaseRefusal>> {
  return asStaff(services, staffId, async (work) => {
    const found = await lockCase(work.tx, staffId, number);
    if (!found) return refuse('no-such-case');
    if (found.outcome) return refuse('already-closed');
    await markClosed(work.tx, number, staffId, verdict);
    await enqueue(work.tx, { kind: 'report-answered', userIds: [found.reporter.id] });
    announceAnswer(work.bus, found.reporter.id);
    work.bus.publish(WAKE, { job: 'send-messages' });
    // The line names nobody, since an admin who reads the log may be the case's subject.
    await work.log({ type: 'close-case', number });
    return { ok: true };
  });
}
