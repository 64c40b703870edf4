import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { listHands } from '../../db/hands/read';
import { readStackLine, type StackPoint } from '../../db/stats/figures';
import { findListing } from '../../db/tournaments/listing';
import { HANDS_ARCHIVED } from '../archives/words';
import { lineOf, type HandLine } from '../hands/hand-line';
import { MyHands } from '../hands/MyHands';
import { requireMember } from '../http/access/guards.server';
import { pageCursor, parseQuery, requireId } from '../http/params.server';
import { notFound } from '../http/refuse-page';
import { titled } from '../shell/page-meta';
import { StackChart } from '../stats/StackChart';
import { usePreferences } from '../table/preferences';
import { buttonClass, ButtonLink } from '../ui/Button';
import { CursorPager } from '../ui/layout/CursorPager';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

interface Data {
  event: { id: string; name: string };
  completed: boolean;
  archived: boolean;
  lines: HandLine[];
  stacks: StackPoint[];
  isFirstPage: boolean;
  next: number | null;
}

export const meta = titled('My hands');

export async function loader(args: LoaderFunctionArgs): Promise<Data> {
  const viewer = await requireMember(args);
  const { db, sealer } = args.context;
  const event = await findListing(db.sql, requireId(args.params.id, 'tournament'), viewer.id);
  if (!event) throw notFound('tournament');
  const { cursor } = parseQuery(args.request, z.object({ cursor: pageCursor }));
  const whose = { tournamentId: event.id, playerId: viewer.id };
  // One who never entered has lost nothing to the archive.
  const archived = event.handsArchived && event.mine !== null;
  const { rows, next } = archived
    ? { rows: [], next: null }
    : await listHands(db.sql, sealer, whose, { cursor });
  return {
    event: { id: event.id, name: event.name },
    completed: event.status === 'completed',
    archived,
    lines: rows.map(lineOf),
    stacks: archived ? [] : await readStackLine(db.sql, whose),
    isFirstPage: cursor === null,
    next,
  };
}

export default function Hands(): ReactElement {
  const { event, completed, archived, lines, stacks, isFirstPage, next } =
    useLoaderData<typeof loader>();
  const [{ fourColour }] = usePreferences();
  const path = `/tournaments/${event.id}/hands`;
  const back = { to: `/tournaments/${event.id}`, label: event.name };
  const summary = completed && (
    <a href={`/tournaments/${event.id}/summary.txt`} download className={buttonClass({})}>
      Tournament summary
    </a>
  );
  if (archived) {
    const starred = `/my-game/hands?event=${event.id}&starred=1`;
    return (
      <>
        <PageHeader title="My hands" back={back} actions={summary} />
        <Panel flush>
          <EmptyState
            title="Archived"
            action={<ButtonLink to={starred}>My starred hands</ButtonLink>}
          >
            {HANDS_ARCHIVED} The chart of your stack went with them, and returns when they do. Your
            result, your figures and any hands that you starred are still here.
          </EmptyState>
        </Panel>
      </>
    );
  }
  return (
    <>
      <PageHeader
        title="My hands"
        back={back}
        actions={
          lines.length > 0 && (
            <>
              <a href={`${path}.txt`} download className={buttonClass({})}>
                PokerStars text
              </a>
              {summary}
              <a href={`${path}.phhs`} download className={buttonClass({})}>
                PHH file
              </a>
            </>
          )
        }
      >
        Replay a hand, or download them all for your tracker.
      </PageHeader>
      {stacks.length > 0 && (
        <Panel
          title="My stack"
          actions={<Link to={`/my-game/hands?event=${event.id}`}>Search these hands</Link>}
        >
          <StackChart eventId={event.id} points={stacks} />
        </Panel>
      )}
      <Panel flush>
        {lines.length > 0 ? (
          <div data-deck={fourColour ? 'four-colour' : 'two-colour'}>
            <MyHands eventId={event.id} lines={lines} />
          </div>
        ) : (
          <EmptyState title={isFirstPage ? 'No hands yet' : 'No earlier hands'}>
            Each hand that you play in this event is kept here once it ends.
          </EmptyState>
        )}
      </Panel>
      <CursorPager next={next} firstLabel="Latest" nextLabel="Earlier" />
    </>
  );
}
