import type { LoaderFunctionArgs } from '@remix-run/node';
import { Form, Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { matchesArchived } from '../../db/archives/archived';
import { searchHands, type HandMatch } from '../../db/hands/disputes';
import { handNumber } from '../hands/load-hand.server';
import { requireStaff } from '../http/access/guards.server';
import { parseQuery, searchText } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { Button } from '../ui/Button';
import { formatCount, tableTitle } from '../ui/format/numbers';
import { TextField } from '../ui/forms/Fields';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { LocalTime } from '../ui/time/LocalTime';

interface Data {
  typed: { number: string; event: string };
  /** Null until a number has been given. */
  matches: HandMatch[] | null;
  /** An archived hand has this number too. */
  archived: boolean;
}

const COLUMNS: Column<HandMatch>[] = [
  {
    header: 'Hand',
    grow: true,
    cell: ({ id, number, eventName }) => (
      <Link to={`/admin/hands/${id}`}>
        Hand {formatCount(number)} of {eventName}
      </Link>
    ),
  },
  { header: 'Table', numeric: true, wideOnly: true, cell: (hand) => tableTitle(hand.tableNumber) },
  { header: 'Room hand', numeric: true, wideOnly: true, cell: ({ id }) => `#${id}` },
  { header: 'Dealt', numeric: true, cell: ({ startedAt }) => <LocalTime at={startedAt} /> },
];

export const meta = titled('Disputes');

export async function loader(args: LoaderFunctionArgs): Promise<Data> {
  await requireStaff(args);
  const typed = parseQuery(args.request, z.object({ number: searchText, event: searchText }));
  const number = handNumber.safeParse(typed.number).data;
  const { sql } = args.context.db;
  return {
    typed,
    matches: number === undefined ? null : await searchHands(sql, number, typed.event),
    archived: number !== undefined && (await matchesArchived(sql, number, typed.event)),
  };
}

export default function Disputes(): ReactElement {
  const { typed, matches, archived } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="Disputes">Find any finished hand, and replay it.</PageHeader>
      <Panel>
        <Form className="stack">
          <div className="columns">
            <TextField
              name="number"
              label="Hand number"
              hint="As the table showed it, or as a downloaded history gives it."
              inputMode="numeric"
              required
              defaultValue={typed.number}
              error={typed.number && !matches ? 'Enter a whole number, such as 214.' : undefined}
            />
            <TextField
              name="event"
              label="Event"
              hint="Optional: any part of its name."
              defaultValue={typed.event}
            />
          </div>
          <div className="row">
            <Button type="submit" variant="primary">
              Find the hand
            </Button>
          </div>
        </Form>
      </Panel>
      {archived && (
        <Notice>
          A hand with this number is in an event whose hands have been archived. The club’s owner
          can bring them back.
        </Notice>
      )}
      {matches && (matches.length > 0 || !archived) && (
        <Panel flush>
          <DataTable
            label="Hands found"
            columns={COLUMNS}
            rows={matches}
            rowKey={({ id }) => id}
            empty={
              <EmptyState title="No such hand">A hand can be found once it has ended.</EmptyState>
            }
          />
        </Panel>
      )}
    </>
  );
}
