import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { previewCancel } from '../../club/floor/preview-cancel';
import { findListing } from '../../db/tournaments/listing';
import { CancelChoices, type CancelPage } from '../floor/CancelChoices';
import { askHost } from '../floor/in-play.server';
import { requireStaff } from '../http/access/guards.server';
import { notFound } from '../http/refuse-page';
import { titled } from '../shell/page-meta';
import { reloadGapMs } from '../shell/reload/reload-gap';
import { useLiveData } from '../shell/reload/use-live-data';
import { usePolling } from '../shell/reload/use-polling';
import { hasEnded } from '../tournaments/listing-words';
import { PageHeader } from '../ui/layout/PageHeader';

export const meta = titled('Cancel an event');

export async function loader(args: LoaderFunctionArgs): Promise<CancelPage> {
  await requireStaff(args);
  const { db, bus } = args.context;
  const event = await findListing(db.sql, args.params.id ?? '');
  if (!event) throw notFound('tournament');
  if (hasEnded(event)) throw redirect(`/admin/tournaments/${event.id}`);
  const summary = (await askHost(bus, event))?.summary ?? null;
  return { event, summary, preview: await previewCancel(args.context, event) };
}

export default function CancelEvent(): ReactElement {
  const page = useLiveData<typeof loader>();
  usePolling(2 * reloadGapMs(page.event.entries));
  return (
    <>
      <PageHeader
        title="Cancel the event"
        back={{ to: `/admin/tournaments/${page.event.id}`, label: page.event.name }}
      >
        Nothing happens until you confirm.
      </PageHeader>
      <CancelChoices {...page} />
    </>
  );
}
