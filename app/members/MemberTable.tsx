import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { ListedMember } from '../../db/members/directory';
import type { Unclaimed } from '../../db/members/imports';
import type { Page } from '../../db/paging';
import { formatCredits } from '../ui/format/numbers';
import { SelectField, TextField } from '../ui/forms/Fields';
import { FilterForm } from '../ui/forms/FilterForm';
import layout from '../ui/layout/admin.module.css';
import { CursorPager } from '../ui/layout/CursorPager';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import { PlayerName } from '../ui/PlayerName';
import { LocalTime } from '../ui/time/LocalTime';
import { LastSeen } from './LastSeen';
import { MemberMarks } from './MemberMarks';
import { UnclaimedTable } from './UnclaimedTable';

const COLUMNS: Column<ListedMember>[] = [
  {
    header: 'Name',
    grow: true,
    cell: (member) => (
      <span className="row">
        <Link to={`/admin/members/${member.id}`} className={layout.name}>
          <PlayerName player={{ playerId: member.id, name: member.name, bot: false }} />
        </Link>
        <MemberMarks {...member} />
      </span>
    ),
  },
  {
    header: 'Joined',
    numeric: true,
    wideOnly: true,
    cell: ({ joinedAt }) => <LocalTime at={joinedAt} format="date" />,
  },
  { header: 'Last seen', numeric: true, cell: ({ seenAt }) => <LastSeen at={seenAt} /> },
  {
    header: 'Credits',
    numeric: true,
    cell: ({ balanceCents }) => formatCredits(balanceCents, { exact: true }),
  },
];

export interface MemberTableProps {
  members: Page<ListedMember>;
  unclaimed: Page<Unclaimed> | null;
}

export function MemberTable({ members, unclaimed }: MemberTableProps): ReactElement {
  const anyUnclaimed = unclaimed !== null && unclaimed.rows.length > 0;
  return (
    <div className="stack">
      <FilterForm label="Find members" className={layout.search}>
        <TextField
          name="search"
          type="search"
          label="Search by name"
          placeholder="Search by name"
          hideLabel
        />
        <SelectField name="group" label="Show" hideLabel>
          <option value="">Everybody</option>
          <option value="staff">Admins and directors</option>
          <option value="pending">Waiting to join</option>
          <option value="suspended">Suspended</option>
        </SelectField>
        <SelectField name="order" label="Order" hideLabel>
          <option value="">By name</option>
          <option value="seen">Latest visit first</option>
          <option value="away">Longest away first</option>
        </SelectField>
      </FilterForm>
      <Panel flush>
        <DataTable
          label="Members"
          columns={COLUMNS}
          rows={members.rows}
          rowKey={({ id }) => id}
          empty={
            <EmptyState
              title={anyUnclaimed ? 'Nobody with an account matches' : 'Nobody matches'}
            />
          }
        />
      </Panel>
      <CursorPager next={members.next} firstLabel="First" nextLabel="More" />
      {anyUnclaimed && <UnclaimedTable {...unclaimed} />}
    </div>
  );
}
