import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { acknowledgeOutcome } from '../../club/integrity/reports';
import { listReports, type FiledReport } from '../../db/integrity/cases';
import type { Page } from '../../db/paging';
import { requireMember } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { pageCursor, parseQuery } from '../http/params.server';
import { MyReports } from '../integrity/cases/MyReports';
import { caseNumber } from '../integrity/fields.server';
import { titled } from '../shell/page-meta';
import { useKeptFresh } from '../shell/reload/use-kept-fresh';
import { useLiveData } from '../shell/reload/use-live-data';
import { useLiveReload } from '../shell/reload/use-live-reload';

const RELOAD_GAP_MS = 1000;
const REFRESH_MS = 30_000;

export const meta = titled('My reports');

export async function loader(args: LoaderFunctionArgs): Promise<{ reports: Page<FiledReport> }> {
  const { id } = await requireMember(args);
  const query = parseQuery(args.request, z.object({ cursor: pageCursor }));
  return { reports: await listReports(args.context.db.sql, id, query) };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const { id } = await requireMember(args);
  const form = await parseForm(
    args.request,
    z.object({ intent: z.literal('acknowledge'), id: caseNumber }),
  );
  if (!form.ok) return form.refusal;
  await acknowledgeOutcome(args.context, id, form.value.id);
  return null;
}

export default function Reports(): ReactElement {
  const { reports } = useLiveData<typeof loader>();
  const waiting = reports.rows.some(({ outcome }) => outcome === null);
  useKeptFresh(useLiveReload(RELOAD_GAP_MS), waiting ? REFRESH_MS : null);
  return <MyReports reports={reports} />;
}
