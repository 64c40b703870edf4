import type { LoaderFunctionArgs } from '@remix-run/node';
import { Form, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import type { Page } from '../../db/paging';
import type { Listing } from '../../db/tournaments/listing';
import { listTournaments } from '../../db/tournaments/lobby';
import { requireStaff } from '../http/access/guards.server';
import { parseQuery, searchText } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { EventList } from '../tournaments/EventList';
import { ButtonLink } from '../ui/Button';
import { TextField } from '../ui/forms/Fields';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';

const query = z.object({ search: searchText, cursor: z.coerce.number().int().catch(0) });

export const meta = titled('Tournaments');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<Page<Listing> & { search: string }> {
  await requireStaff(args);
  const { search, cursor } = parseQuery(args.request, query);
  return { ...(await listTournaments(args.context.db.sql, { search, cursor })), search };
}

export default function Tournaments(): ReactElement {
  const { rows, next, search } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Tournaments"
        actions={
          <ButtonLink to="new" variant="primary">
            New tournament
          </ButtonLink>
        }
      />
      <Form role="search">
        <TextField
          hideLabel
          type="search"
          name="search"
          label="Find a tournament"
          placeholder="Find a tournament"
          defaultValue={search}
        />
      </Form>
      <Panel flush>
        {rows.length > 0 ? (
          <EventList events={rows} />
        ) : (
          <EmptyState title={search ? 'None by that name' : 'No tournaments yet'} />
        )}
      </Panel>
      {next !== null && (
        <ButtonLink to={`?${new URLSearchParams({ search, cursor: String(next) }).toString()}`}>
          Older
        </ButtonLink>
      )}
    </>
  );
}
