import { z } from 'zod';
import {
  addCaseNote,
  closeCase,
  type ActOnCase,
  type CaseRefusal,
} from '../../../club/integrity/cases';
import { fileReport } from '../../../club/integrity/reports';
import {
  findCase,
  listCaseNotes,
  listCases,
  listReports,
  type FiledReport,
} from '../../../db/integrity/cases';
import type { Sql } from '../../../db/pool';
import { MAX_SEATS } from '../../../engine/hand/hand';
import { CASE_OUTCOMES, REPORT_REASONS } from '../../../engine/integrity/terms';
import { refuse, type Outcome, type Refused } from '../../../engine/outcome';
import { noSuch } from '../../http/api/errors';
import { hyphenated, underscored } from '../../http/api/names';
import { operation, type Caller } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { count, id, iso, time } from '../../http/api/values';
import type { RequestContext } from '../../http/context';
import { noteText, replyText, reportText } from '../fields.server';
import { CASE_REFUSALS, REPORT_REFUSALS } from '../words';

const member = z.object({ id, name: z.string() });
const reason = z.enum(REPORT_REASONS.map(underscored));
const outcome = z.enum(CASE_OUTCOMES.map(underscored));

const reportFields = {
  number: count,
  about: z.array(member).describe('Those who were named, or else the others in the hand.'),
  hand: z.object({ tournament_id: id, number: count }).nullable(),
  reason,
  text: z.string().describe('Empty once it has been erased with an account.'),
  created_at: time,
  outcome: outcome.nullable().describe('Null while the case is open.'),
  reply: z.string(),
  closed_at: time.nullable(),
};
const reportShape = z.object(reportFields).meta({ id: 'Report' });
const caseFields = { ...reportFields, reporter: member };
const caseFileShape = z
  .object({
    ...caseFields,
    notes: z.array(z.object({ by: z.string(), text: z.string(), at: time })),
  })
  .meta({ id: 'CaseFile' });

function reportJson(report: FiledReport): z.input<typeof reportShape> {
  const { hand } = report;
  return {
    ...report,
    about: report.subjects,
    hand: hand && { tournament_id: hand.tournamentId, number: hand.number },
    reason: underscored(report.reason),
    created_at: iso(report.createdAt),
    outcome: report.outcome && underscored(report.outcome),
    closed_at: iso(report.closedAt),
  };
}

async function caseFileJson(
  sql: Sql,
  { staffId, number }: ActOnCase,
): Promise<z.input<typeof caseFileShape>> {
  const file = await findCase(sql, staffId, number);
  if (!file) throw noSuch('case');
  const notes = (await listCaseNotes(sql, number)).map((note) => ({ ...note, at: iso(note.at) }));
  return { ...reportJson(file), reporter: file.reporter, notes };
}

async function actOnCase(
  {
    context,
    caller,
    params,
  }: { context: RequestContext; caller: Caller; params: { number: string } },
  command: (act: ActOnCase) => Promise<Outcome<CaseRefusal>>,
): Promise<z.input<typeof caseFileShape> | Refused<Exclude<CaseRefusal, 'no-such-case'>>> {
  const act = { staffId: caller.member.id, number: Number(params.number) };
  const done = await command(act);
  return done.ok || done.refusal === 'no-such-case'
    ? caseFileJson(context.db.sql, act)
    : refuse(done.refusal);
}

const { 'no-such-case': _missing, ...refusals } = CASE_REFUSALS;
const onACase = { access: 'club', answer: caseFileShape, refusals } as const;

export const caseOperations = [
  operation({
    id: 'fileReport',
    method: 'POST',
    path: '/me/reports',
    summary: 'Report a hand or a player to the staff',
    access: 'play',
    status: 201,
    body: z.strictObject({
      member_ids: z.array(id).max(MAX_SEATS).default([]).describe('May be empty for a hand.'),
      hand: z.strictObject({ tournament_id: id, number: z.int().min(1) }).optional(),
      reason,
      text: reportText,
    }),
    answer: z.object({ number: count }),
    refusals: REPORT_REFUSALS,
    run: ({ context, caller, body: { hand, ...body } }) =>
      fileReport(context, caller.member.id, {
        playerIds: body.member_ids,
        hand: hand ? { tournamentId: hand.tournament_id, number: hand.number } : null,
        reason: hyphenated(body.reason),
        text: body.text,
      }),
  }),
  operation({
    id: 'listMyReports',
    method: 'GET',
    path: '/me/reports',
    summary: 'Your reports and their outcomes, newest first',
    access: 'read',
    query: pageQuery,
    answer: z.object({ reports: z.array(reportShape), next_cursor: nextCursor }),
    async run({ context, caller, query }) {
      const { rows, next } = await listReports(context.db.sql, caller.member.id, query);
      return { reports: rows.map(reportJson), next_cursor: cursorOf(next) };
    },
  }),
  operation({
    id: 'listCases',
    method: 'GET',
    path: '/cases',
    summary: 'The cases that are not about you, newest first',
    access: 'club',
    query: pageQuery.extend({ status: z.enum(['open', 'closed']).default('open') }),
    answer: z.object({ cases: z.array(z.object(caseFields)), next_cursor: nextCursor }),
    async run({ context, caller, query }) {
      const wanted = { ...query, closed: query.status === 'closed' };
      const { rows, next } = await listCases(context.db.sql, caller.member.id, wanted);
      const cases = rows.map((file) => ({ ...reportJson(file), reporter: file.reporter }));
      return { cases, next_cursor: cursorOf(next) };
    },
  }),
  operation({
    id: 'getCase',
    method: 'GET',
    path: '/cases/{number}',
    summary: 'A case, with its notes',
    access: 'club',
    answer: caseFileShape,
    run: ({ context, caller, params }) =>
      caseFileJson(context.db.sql, { staffId: caller.member.id, number: Number(params.number) }),
  }),
  operation({
    ...onACase,
    id: 'addCaseNote',
    method: 'POST',
    path: '/cases/{number}/notes',
    summary: 'Add a note, which only the staff read',
    status: 201,
    body: z.strictObject({ text: noteText }),
    run: (call) => actOnCase(call, (act) => addCaseNote(call.context, act, call.body.text)),
  }),
  operation({
    ...onACase,
    id: 'closeCase',
    method: 'POST',
    path: '/cases/{number}/outcome',
    summary: 'Close a case, and tell its reporter',
    body: z.strictObject({ outcome, reply: replyText }),
    run: (call) =>
      actOnCase(call, (act) =>
        closeCase(call.context, act, { ...call.body, outcome: hyphenated(call.body.outcome) }),
      ),
  }),
];
