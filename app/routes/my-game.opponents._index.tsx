import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import type { Page } from '../../db/paging';
import { listRivals, type Rival } from '../../db/stats/rivals';
import { Gain } from '../hands/MyHands';
import { requireMember } from '../http/access/guards.server';
import { pageCursor, parseQuery } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { MyGameHeader } from '../stats/MyGameHeader';
import { formatCount } from '../ui/format/numbers';
import { CursorPager } from '../ui/layout/CursorPager';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import styles from '../stats/stats.module.css';
import { PlayerName } from '../ui/PlayerName';

const COLUMNS: Column<Rival>[] = [
  {
    header: 'Member',
    grow: true,
    cell: ({ opponentId, name }) => (
      <Link to={`/my-game/opponents/${opponentId}`} className={styles.rival}>
        <PlayerName player={{ playerId: opponentId, name, bot: false }} />
      </Link>
    ),
  },
  { header: 'Hands', numeric: true, cell: ({ hands }) => formatCount(hands) },
  { header: 'Pots', numeric: true, wideOnly: true, cell: ({ pots }) => formatCount(pots) },
  {
    header: 'Chips won',
    numeric: true,
    cell: ({ chipsWon }) => <Gain gain={Math.round(chipsWon)} />,
  },
];

export const meta = titled('My opponents');

export async function loader(args: LoaderFunctionArgs): Promise<Page<Rival>> {
  const { id } = await requireMember(args);
  return listRivals(
    args.context.db.sql,
    id,
    parseQuery(args.request, z.object({ cursor: pageCursor })),
  );
}

export default function Opponents(): ReactElement {
  const { rows, next } = useLoaderData<typeof loader>();
  return (
    <>
      <MyGameHeader tab="Opponents" />
      <Panel flush>
        <DataTable
          label="Opponents"
          columns={COLUMNS}
          rows={rows}
          rowKey={({ opponentId }) => opponentId}
          empty={
            <EmptyState title="No opponents yet">
              Each member that you play a hand with is listed here.
            </EmptyState>
          }
        />
      </Panel>
      <CursorPager next={next} firstLabel="First page" nextLabel="Next page" />
    </>
  );
}
