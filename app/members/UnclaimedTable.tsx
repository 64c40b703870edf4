import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Unclaimed } from '../../db/members/imports';
import type { Page } from '../../db/paging';
import { formatCredits } from '../ui/format/numbers';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { Panel } from '../ui/layout/Panel';

const COLUMNS: Column<Unclaimed>[] = [
  { header: 'Name', grow: true, cell: ({ name }) => <bdi>{name}</bdi> },
  {
    header: 'Credits held',
    numeric: true,
    cell: ({ balanceCents }) => formatCredits(balanceCents, { exact: true }),
  },
];

/** Imported members have no account, and so no page, until they use their link. */
export function UnclaimedTable({ rows, next }: Page<Unclaimed>): ReactElement {
  return (
    <>
      <Panel flush title="Imported, not claimed yet">
        <DataTable label="Not claimed yet" columns={COLUMNS} rows={rows} rowKey={({ id }) => id} />
      </Panel>
      <p>
        <Link to="/admin/members/import">
          {next === null ? 'Replace a claim link' : 'See the rest, or replace a claim link'}
        </Link>
      </p>
    </>
  );
}
