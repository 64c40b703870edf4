import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { FiledReport } from '../../../db/integrity/cases';
import type { Page } from '../../../db/paging';
import { Panel } from '../../ui/layout/Panel';
import { ButtonLink } from '../../ui/Button';
import layout from '../../ui/layout/admin.module.css';
import { CursorPager } from '../../ui/layout/CursorPager';
import { EmptyState } from '../../ui/layout/EmptyState';
import { PageHeader } from '../../ui/layout/PageHeader';
import { Notice } from '../../ui/Notice';
import { LocalTime } from '../../ui/time/LocalTime';
import styles from '../integrity.module.css';
import { REASON_NAMES } from '../words';
import { aboutWhat, OutcomeBadge, ReportText } from './CaseFacts';

export function MyReports({ reports }: { reports: Page<FiledReport> }): ReactElement {
  const [query] = useSearchParams();
  return (
    <>
      <PageHeader title="My reports" actions={<ButtonLink to="/fair-play">Fair play</ButtonLink>}>
        Report a hand from its replay, or a player from their profile.
      </PageHeader>
      {query.has('sent') && <Notice tone="good">Your report is with the staff.</Notice>}
      <Panel flush>
        {reports.rows.length === 0 && <EmptyState title="You have reported nothing" />}
        <ul aria-label="Reports" className={layout.items}>
          {reports.rows.map((report) => (
            <li key={report.number}>
              <div>
                <p className={layout.name}>{aboutWhat(report)}</p>
                <p className="muted small">
                  {REASON_NAMES[report.reason]} · <LocalTime at={report.createdAt} format="full" />
                </p>
                <ReportText text={report.text} />
                {report.reply && (
                  <p className={styles.written}>
                    <b>The staff:</b> <bdi>{report.reply}</bdi>
                  </p>
                )}
                {report.unattended && (
                  <p className="muted small">
                    This concerns everybody on the staff, so it waits until the club has another
                    admin or director.
                  </p>
                )}
              </div>
              <OutcomeBadge outcome={report.outcome} />
            </li>
          ))}
        </ul>
        <CursorPager next={reports.next} />
      </Panel>
    </>
  );
}
