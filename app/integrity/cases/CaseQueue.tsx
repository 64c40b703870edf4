import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Case } from '../../../db/integrity/cases';
import type { Page } from '../../../db/paging';
import { useFrame } from '../../shell/use-frame';
import { Panel } from '../../ui/layout/Panel';
import { ButtonLink } from '../../ui/Button';
import layout from '../../ui/layout/admin.module.css';
import { CursorPager } from '../../ui/layout/CursorPager';
import { EmptyState } from '../../ui/layout/EmptyState';
import { PageHeader } from '../../ui/layout/PageHeader';
import { Tabs } from '../../ui/layout/Tabs';
import { LocalTime } from '../../ui/time/LocalTime';
import { REASON_NAMES } from '../words';
import { aboutWhat, OutcomeBadge } from './CaseFacts';

export interface QueuePage {
  cases: Page<Case>;
  closed: boolean;
}

export function CaseQueue({ cases, closed }: QueuePage): ReactElement {
  const admin = useFrame().viewer?.role === 'admin';
  return (
    <>
      <PageHeader
        title="Cases"
        actions={
          <>
            <ButtonLink to="/admin/cases/pair">Compare two players</ButtonLink>
            {admin && <ButtonLink to="/admin/cases/signals">Signals</ButtonLink>}
          </>
        }
      >
        What members have reported. Nobody sees a case that is about themselves.
      </PageHeader>
      <Tabs
        label="Cases"
        tabs={[
          { to: '/admin/cases', label: 'Open', current: !closed },
          { to: '/admin/cases?status=closed', label: 'Closed', current: closed },
        ]}
      />
      <Panel flush>
        {cases.rows.length === 0 && <EmptyState title={`No ${closed ? 'closed' : 'open'} cases`} />}
        <ul aria-label="Cases" className={layout.items}>
          {cases.rows.map((each) => (
            <li key={each.number}>
              <div>
                <Link to={`/admin/cases/${each.number}`} className={layout.name}>
                  Case {each.number}: {aboutWhat(each)}
                </Link>
                <p className="muted small">
                  {REASON_NAMES[each.reason]} · from <bdi>{each.reporter.name}</bdi> ·{' '}
                  <LocalTime at={each.createdAt} format="full" />
                </p>
              </div>
              <OutcomeBadge outcome={each.outcome} />
            </li>
          ))}
        </ul>
        <CursorPager next={cases.next} />
      </Panel>
    </>
  );
}
