import { useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { SeasonEvent } from '../../../db/seasons/events';
import { Badge } from '../../ui/Badge';
import { ButtonLink } from '../../ui/Button';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { ConfirmDialog } from '../../ui/forms/ConfirmDialog';
import layout from '../../ui/layout/admin.module.css';
import type { Column } from '../../ui/layout/DataTable';
import { PageHeader } from '../../ui/layout/PageHeader';
import { Panel } from '../../ui/layout/Panel';
import { Adjustments } from '../Adjustments';
import { ImportedNights } from '../import/ImportedNights';
import { ImportsPanel } from '../import/ImportsPanel';
import { SeasonBadge } from '../SeasonBadge';
import { SeasonEvents } from '../SeasonEvents';
import { countingWords, formatSeasonDates } from '../words';
import { AdjustDialog } from './AdjustDialog';
import { ClosedPanel } from './ClosedPanel';
import { ClosingPanel } from './ClosingPanel';
import type { ManagePage } from './manage.server';
import { MultiplierDialog } from './MultiplierDialog';

const CHOICE_COLUMNS: Column<SeasonEvent>[] = [
  { header: 'Multiplier', numeric: true, cell: (event) => <MultiplierDialog {...event} /> },
  {
    header: 'Points',
    numeric: true,
    wideOnly: true,
    cell: ({ counts }) => (counts ? <Badge tone="good">Counts</Badge> : <Badge>Left out</Badge>),
  },
  { header: 'Change', hideHeader: true, numeric: true, cell: (event) => <Choose {...event} /> },
];

function Choose({ id, name, counts }: SeasonEvent): ReactElement {
  const fetcher = useFetcher();
  const label = counts ? 'Leave out' : 'Count it';
  return (
    <ActionForm fetcher={fetcher} intent={counts ? 'leave-out' : 'count'}>
      <input type="hidden" name="tournamentId" value={id} />
      <SubmitButton variant={counts ? 'quiet' : 'secondary'} aria-label={`${label}: ${name}`}>
        {label}
      </SubmitButton>
    </ActionForm>
  );
}

export function ManageSeason(page: ManagePage): ReactElement {
  const { season, events, nights, imports, adjustments, closing, finals, formKey } = page;
  const open = season.status !== 'closed';
  return (
    <>
      <PageHeader
        title={season.name}
        back={{ to: '/admin/seasons', label: 'Seasons' }}
        actions={
          <>
            <ButtonLink to={`/seasons/${season.id}`}>Leaderboard</ButtonLink>
            {open && <ButtonLink to="edit">Edit</ButtonLink>}
            {open && (
              <ConfirmDialog
                intent="delete"
                variant="quiet"
                label="Delete"
                title={`Delete ${season.name}?`}
                confirmLabel="Delete the season"
              >
                <p>
                  Its points, adjustments and imported results are lost. Its tournaments and their
                  prizes stay.
                </p>
              </ConfirmDialog>
            )}
          </>
        }
      >
        <p className="row small">
          <SeasonBadge season={season} />
          {formatSeasonDates(season)}
        </p>
        <p className="small">{countingWords(season)}</p>
      </PageHeader>
      <div className={layout.withAside}>
        <Panel title="Events" flush>
          <SeasonEvents events={events} more={open ? CHOICE_COLUMNS : []} />
        </Panel>
        <div className="stack">
          {closing ? (
            <ClosingPanel season={season} closing={closing} />
          ) : (
            <ClosedPanel season={season} finals={finals} />
          )}
          {open && <ImportsPanel imports={imports} />}
          <Panel
            title="Adjustments"
            flush={adjustments.length > 0}
            actions={open && <AdjustDialog formKey={formKey} />}
          >
            {adjustments.length > 0 ? (
              <Adjustments adjustments={adjustments} />
            ) : (
              <p className="muted small">Nobody has had points added or taken away.</p>
            )}
          </Panel>
        </div>
      </div>
      <ImportedNights nights={nights} />
    </>
  );
}
