import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { listGuests, type ListedGuest } from '../../db/guests/guests';
import type { Page } from '../../db/paging';
import { actOnGuest } from '../guests/acts.server';
import { GuestList } from '../guests/GuestList';
import { requireAdmin } from '../http/access/guards.server';
import { pageCursor, parseQuery, searchText } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { TextField } from '../ui/forms/Fields';
import { FilterForm } from '../ui/forms/FilterForm';
import { CursorPager } from '../ui/layout/CursorPager';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

export const meta = titled('Guests');

export async function loader(args: LoaderFunctionArgs): Promise<Page<ListedGuest>> {
  await requireAdmin(args);
  const query = parseQuery(args.request, z.object({ search: searchText, cursor: pageCursor }));
  return listGuests(args.context.db.sql, query);
}

export const action = actOnGuest;

export default function Guests(): ReactElement {
  const { rows, next } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title="Guests" back={{ to: '/admin/members', label: 'Members' }}>
        People with results and no account. When one joins, give the results to their account.
      </PageHeader>
      <FilterForm label="Guests">
        <TextField
          hideLabel
          type="search"
          name="search"
          label="Find a guest"
          placeholder="Find a guest"
        />
      </FilterForm>
      <Panel flush>
        {rows.length > 0 ? (
          <GuestList guests={rows} />
        ) : (
          <EmptyState title="No guests">
            A director adds one by name, at the door of an in-person event.
          </EmptyState>
        )}
        <CursorPager next={next} firstLabel="First page" nextLabel="Next page" />
      </Panel>
    </>
  );
}
