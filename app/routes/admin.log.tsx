import type { LoaderFunctionArgs } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { listAdminActs, type LoggedAct } from '../../club/log/read';
import { findMember } from '../../db/members/member';
import type { Page } from '../../db/paging';
import { requireAdmin } from '../http/access/guards.server';
import { pageCursor, parseQuery, searchText } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { Badge } from '../ui/Badge';
import { ButtonLink } from '../ui/Button';
import { CheckboxField, TextField } from '../ui/forms/Fields';
import { FilterForm } from '../ui/forms/FilterForm';
import layout from '../ui/layout/admin.module.css';
import { CursorPager } from '../ui/layout/CursorPager';
import { EmptyState } from '../ui/layout/EmptyState';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { LocalTime } from '../ui/time/LocalTime';

export const meta = titled('Log');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ acts: Page<LoggedAct>; about: string | null }> {
  await requireAdmin(args);
  const { sql } = args.context.db;
  const query = parseQuery(
    args.request,
    z.object({
      search: searchText,
      member: searchText,
      own: z.string().optional(),
      cursor: pageCursor,
    }),
  );
  const member = await findMember(sql, query.member);
  return {
    acts: await listAdminActs(sql, {
      ...query,
      memberId: member?.id,
      inOwnEvent: query.own !== undefined,
    }),
    about: member?.name ?? null,
  };
}

export default function Log(): ReactElement {
  const { acts, about } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={about ? `Log: ${about}` : 'Log'}
        actions={about && <ButtonLink to="/admin/log">Show everything</ButtonLink>}
      >
        What admins and directors have done. Nobody can change or remove a line.
      </PageHeader>
      <FilterForm label="Find acts" keep={['member']}>
        <TextField
          name="search"
          type="search"
          label="Search the log"
          placeholder="Search the log"
          hideLabel
        />
        <CheckboxField name="own" label="Only acts on an event that they play in" />
      </FilterForm>
      <Panel flush>
        {acts.rows.length === 0 && <EmptyState title="Nothing matches" />}
        <ul aria-label="Acts" className={layout.items}>
          {acts.rows.map(({ id, at, by, text, tournamentId, tournamentName, inOwnEvent }) => (
            <li key={id}>
              <p>
                <bdi className={layout.name}>{by ?? 'The command line'}</bdi> {text}
                {tournamentId && (
                  <>
                    {' · '}
                    <Link to={`/admin/tournaments/${tournamentId}`}>{tournamentName}</Link>
                  </>
                )}{' '}
                {inOwnEvent && <Badge tone="accent">Plays in it</Badge>}
              </p>
              <span className="muted small">
                <LocalTime at={at} format="full" />
              </span>
            </li>
          ))}
        </ul>
        <CursorPager next={acts.next} />
      </Panel>
    </>
  );
}
