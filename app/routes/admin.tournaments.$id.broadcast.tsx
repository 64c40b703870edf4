import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { featureTable } from '../../club/broadcast/feature-table';
import { readFeaturing } from '../../db/broadcast/featured';
import { findListing } from '../../db/tournaments/listing';
import { BroadcastControls, type ControlsPage } from '../broadcast/BroadcastControls';
import { FEATURE_REFUSALS } from '../broadcast/words';
import { requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { notFound } from '../http/refuse-page';
import { titled } from '../shell/page-meta';

const schema = z.object({
  table: z
    .string('Choose a table.')
    .regex(/^\d{0,9}$/, 'Choose a table.')
    .transform((text) => (text === '' ? null : Number(text))),
});

export const meta = titled('Broadcast');

export async function loader(args: LoaderFunctionArgs): Promise<ControlsPage> {
  await requireStaff(args);
  const { sql } = args.context.db;
  const event = await findListing(sql, args.params.id ?? '');
  if (!event) throw notFound('tournament');
  const { id, name, streamable } = event;
  return { event: { id, name, streamable }, ...(await readFeaturing(sql, id)) };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const staff = await requireStaff(args);
  const form = await parseForm(args.request, schema);
  if (!form.ok) return form.refusal;
  const done = await featureTable(args.context, staff.id, args.params.id ?? '', form.value.table);
  return done.ok ? null : form.refuse(FEATURE_REFUSALS[done.refusal]);
}

export default function EventBroadcast(): ReactElement {
  return <BroadcastControls {...useLoaderData<typeof loader>()} />;
}
