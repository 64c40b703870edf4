import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { requireViewer } from '../auth/guards.server';
import type { EventPage } from '../components/tournament/event-page';
import { loadEventPage } from '../components/tournament/load-event-page.server';
import { TournamentDetail } from '../components/tournament/TournamentDetail';
import { describeListing } from '../format/listing';
import { pageMeta } from '../frame/page-meta';
import { frameOf } from '../frame/use-frame';
import { requireId } from '../http/params.server';

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(
    matches,
    data?.event.name,
    data && describeListing(data.event, frameOf(matches).club.timeZone),
  );

export async function loader(args: LoaderFunctionArgs): Promise<EventPage> {
  const viewer = await requireViewer(args);
  return loadEventPage(args, requireId(args.params.id, 'tournament'), viewer);
}

export default function Tournament(): ReactElement {
  const page = useLoaderData<typeof loader>();
  return <TournamentDetail key={page.event.id} {...page} />;
}
