import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { archivedInWords } from '../archives/words';
import { requireMember } from '../http/access/guards.server';
import { parseQuery } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { CatchingUp } from '../stats/CatchingUp';
import { FoundHands } from '../stats/FoundHands';
import { MyGameHeader } from '../stats/MyGameHeader';
import { loadSearch, searchQuery, type SearchPage } from '../stats/search.server';
import { SearchFilters } from '../stats/SearchFilters';
import { DownloadLink } from '../ui/DownloadLink';
import { CursorPager } from '../ui/layout/CursorPager';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';

export const meta = titled('My hands');

export async function loader(args: LoaderFunctionArgs): Promise<SearchPage> {
  const { id } = await requireMember(args);
  return loadSearch(args.context, id, parseQuery(args.request, searchQuery));
}

export default function AllMyHands(): ReactElement {
  const page = useLoaderData<typeof loader>();
  const { lines, next, archived } = page;
  const [query] = useSearchParams();
  const tab =
    query.get('starred') === '1'
      ? 'Starred'
      : query.get('order') === 'pot'
        ? 'Biggest pots'
        : 'Hands';
  const byPot = tab === 'Biggest pots';
  const missesSome = archived.searched > 0 && tab !== 'Starred';
  return (
    <>
      <MyGameHeader tab={tab} />
      <SearchFilters {...page} />
      {page.catchingUp && <CatchingUp />}
      {missesSome && (
        <Notice>
          {archivedInWords(archived.searched, 'you')}. Of those, only the hands that you starred can
          be found.
        </Notice>
      )}
      <Panel flush>
        {lines.length > 0 ? (
          <FoundHands lines={lines} />
        ) : next !== null ? (
          <EmptyState title="None so far">
            A search by cards goes through your hands a part at a time. The next page goes on from
            here.
          </EmptyState>
        ) : missesSome ? (
          <EmptyState title="None outside the archive">
            No hand that is still in the room fits the filters.
          </EmptyState>
        ) : (
          <EmptyState title="No hand found">
            {tab === 'Starred'
              ? 'Star a hand in a list or in its replay, and it is kept here.'
              : 'A hand is listed a few seconds after it ends, if it fits the filters and was not practice.'}
          </EmptyState>
        )}
      </Panel>
      <CursorPager
        next={next}
        firstLabel={byPot ? 'Biggest' : 'Newest'}
        nextLabel={byPot ? 'Smaller' : 'Older'}
      />
      {page.downloadable && (
        <Panel title={archived.all > 0 ? 'Download my hands' : 'Download all my hands'}>
          {archived.all > 0 && (
            <p className="muted small">{archivedInWords(archived.all, 'you')}, and are left out.</p>
          )}
          <div className="row">
            <DownloadLink to="/my-game/hands.txt">PokerStars text</DownloadLink>
            <DownloadLink to="/my-game/hands.phhs">PHH file</DownloadLink>
          </div>
        </Panel>
      )}
    </>
  );
}
