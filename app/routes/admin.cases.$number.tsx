import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { addCaseNote, closeCase } from '../../club/integrity/cases';
import { readChatOf } from '../../db/chat/lines';
import { findCase, listCaseNotes } from '../../db/integrity/cases';
import { CASE_OUTCOMES } from '../../engine/integrity/terms';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { notFound } from '../http/refuse-page';
import { CaseFile, type CasePage } from '../integrity/cases/CaseFile';
import { caseNumber, noteText, replyText } from '../integrity/fields.server';
import { CASE_REFUSALS } from '../integrity/words';
import { titled } from '../shell/page-meta';

const schema = z.discriminatedUnion('intent', [
  z.object({ intent: z.literal('note'), text: noteText }),
  z.object({
    intent: z.literal('close'),
    outcome: z.enum(CASE_OUTCOMES, 'Choose the outcome.'),
    reply: replyText,
  }),
]);

export const meta = titled('Cases');

export async function loader(args: LoaderFunctionArgs): Promise<CasePage> {
  const staff = await requireStaff(args);
  const { sql } = args.context.db;
  const file = await findCase(sql, staff.id, caseNumber.catch(0).parse(args.params.number));
  if (!file) throw notFound('case');
  const subjectIds = file.subjects.map(({ id }) => id);
  return {
    file,
    notes: await listCaseNotes(sql, file.number),
    chat: (await readChatOf(sql, subjectIds)).rows,
  };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const staff = await requireStaff(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const { value } = form;
  const act = { staffId: staff.id, number: caseNumber.catch(0).parse(args.params.number) };
  const done = await (value.intent === 'note'
    ? addCaseNote(args.context, act, value.text)
    : closeCase(args.context, act, value));
  return done.ok ? null : form.refuse(CASE_REFUSALS[done.refusal]);
}

export default function OneCase(): ReactElement {
  return <CaseFile {...useLoaderData<typeof loader>()} />;
}
