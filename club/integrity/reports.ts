import { wasArchived } from '../../db/archives/archived';
import { holdHandRow } from '../../db/hands/read';
import { insertCase, lockOpenReports, markHeard } from '../../db/integrity/cases';
import { findMember } from '../../db/members/member';
import { MAX_OPEN_REPORTS, type ReportReason } from '../../engine/integrity/terms';
import { refuse, type Outcome } from '../../engine/outcome';
import { transact, type ClubServices } from '../command';

export interface SentReport {
  /** Those whom it is about. A report of a hand may name nobody. */
  playerIds: string[];
  hand: { tournamentId: string; number: number } | null;
  reason: ReportReason;
  text: string;
}

export type ReportRefusal =
  | 'no-such-hand'
  | 'hands-archived'
  | 'no-such-member'
  | 'nothing-reported'
  | 'about-yourself'
  | 'not-in-hand'
  | 'already-reported'
  | 'too-many-reports';

export function fileReport(
  services: ClubServices,
  reporterId: string,
  sent: SentReport,
): Promise<Outcome<ReportRefusal, { number: number }>> {
  const namedIds = [...new Set(sent.playerIds.map((id) => id.toLowerCase()))];
  return transact(services, async ({ tx }) => {
    if (!sent.hand && namedIds.length === 0) return refuse('nothing-reported');
    if (namedIds.includes(reporterId)) return refuse('about-yourself');
    for (const id of namedIds) {
      const member = await findMember(tx, id);
      if (!member || member.bot || ['pending', 'deleted', 'guest'].includes(member.status)) {
        return refuse('no-such-member');
      }
    }

    const row = sent.hand && (await holdHandRow(tx, sent.hand));
    if (sent.hand && !row) {
      return refuse((await wasArchived(tx, sent.hand)) ? 'hands-archived' : 'no-such-hand');
    }
    const dealtIds = (row?.record.players ?? []).flatMap(({ playerId, bot }) =>
      bot || playerId === reporterId ? [] : playerId,
    );
    if (row && namedIds.some((id) => !dealtIds.includes(id))) return refuse('not-in-hand');

    const named = namedIds.length > 0;
    const subjectIds = named ? namedIds : dealtIds;
    const open = await lockOpenReports(tx, reporterId);
    const isRepeat = open.some(
      ({ hand, subjects }) =>
        hand?.id === row?.id && subjectIds.every((id) => subjects.some((one) => one.id === id)),
    );
    if (isRepeat) return refuse('already-reported');
    if (open.length >= MAX_OPEN_REPORTS) return refuse('too-many-reports');
    return { ok: true, number: await insertCase(tx, { ...sent, reporterId, subjectIds, named }) };
  });
}

/** The reporter has seen the outcome, so the pages stop telling them. */
export function acknowledgeOutcome(
  { db }: ClubServices,
  reporterId: string,
  number: number,
): Promise<void> {
  return markHeard(db.sql, reporterId, number);
}
