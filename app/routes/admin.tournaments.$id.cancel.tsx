import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { previewCancel } from '../../db/floor/cancel-preview';
import { CancelChoices, type CancelPage } from '../floor/CancelChoices';
import { askHost } from '../floor/in-play.server';
import { requireStaff } from '../http/access/guards.server';
import { titled } from '../shell/page-meta';
import { usePolling } from '../shell/reload/use-polling';
import { requireEvent } from '../tournaments/form/load-form.server';
import { hasEnded } from '../tournaments/listing-words';
import { PageHeader } from '../ui/layout/PageHeader';

const SHARES_SHOWN = 200;

export const meta = titled('Cancel an event');

export async function loader(args: LoaderFunctionArgs): Promise<CancelPage> {
  await requireStaff(args);
  const { db, bus } = args.context;
  const event = await requireEvent(db.sql, args.params.id);
  if (hasEnded(event)) throw redirect(`/admin/tournaments/${event.id}`);
  const { refundCents, shares } = await previewCancel(db.sql, event);
  return {
    tournamentId: event.id,
    name: event.name,
    started: event.status !== 'registering',
    summary: (await askHost(bus, event))?.summary ?? null,
    entries: shares.length,
    poolCents: event.poolCents,
    bountyCents: event.bountyCents,
    purchasedCents: event.purchasedCents,
    refundCents,
    shares: shares.slice(0, SHARES_SHOWN),
  };
}

export default function CancelEvent(): ReactElement {
  const page = useLoaderData<typeof loader>();
  usePolling(3000);
  return (
    <>
      <PageHeader
        title="Cancel the event"
        back={{ to: `/admin/tournaments/${page.tournamentId}`, label: page.name }}
      >
        Nothing happens until you confirm.
      </PageHeader>
      <CancelChoices {...page} />
    </>
  );
}
