import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import type { ReactElement } from 'react';
import { requireViewer } from '../http/access/guards.server';
import { requireId } from '../http/params.server';
import { describeResult } from '../share/link';
import { pageMeta } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { frameOf } from '../shell/use-frame';
import { describeListing, eventTitle } from '../tournaments/listing-words';
import type { EventPage } from '../tournaments/page/event-page';
import { loadEventPage } from '../tournaments/page/load-event-page.server';
import { TournamentDetail } from '../tournaments/page/TournamentDetail';

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  data
    ? pageMeta(
        matches,
        eventTitle(data.event),
        describeResult(data.podium) + describeListing(data.event, frameOf(matches).club.timeZone),
        data.picturePath,
      )
    : pageMeta(matches, undefined);

export async function loader(args: LoaderFunctionArgs): Promise<EventPage> {
  const viewer = await requireViewer(args);
  return loadEventPage(args, requireId(args.params.id, 'tournament'), viewer);
}

export default function Tournament(): ReactElement {
  const page = useLiveData<typeof loader>();
  return <TournamentDetail key={page.event.id} {...page} />;
}
