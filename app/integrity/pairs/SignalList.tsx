import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Signals } from '../../../club/integrity/signals';
import type { SharedTrace } from '../../../db/integrity/traces';
import type { Signal } from '../../../engine/integrity/signals';
import { CROWDED_ADDRESS, SIGNAL_MONTHS, TRACES_KEPT_DAYS } from '../../../engine/integrity/terms';
import { Panel } from '../../ui/layout/Panel';
import { Badge } from '../../ui/Badge';
import layout from '../../ui/layout/admin.module.css';
import { EmptyState } from '../../ui/layout/EmptyState';
import { PageHeader } from '../../ui/layout/PageHeader';
import { LocalTime } from '../../ui/time/LocalTime';
import { pairPath, signalName, signalText, traceName } from '../words';

export const NOT_A_VERDICT =
  'A signal is a reason to look, and no verdict. Friends go easy on each other, housemates share an address, and among many pairs a few stand out by chance.';

export function SignalList({ play, traces, names }: Signals): ReactElement {
  const link = ({ playerId, otherId }: Signal | SharedTrace): ReactElement => (
    <Link to={pairPath(playerId, otherId)} className={layout.name}>
      <bdi>{names[playerId]}</bdi> and <bdi>{names[otherId]}</bdi>
    </Link>
  );
  return (
    <>
      <PageHeader title="Signals" back={{ to: '/admin/cases', label: 'Cases' }}>
        {NOT_A_VERDICT} You are not shown those about yourself.
      </PageHeader>
      <Panel flush title="In their play">
        {play.length === 0 && (
          <EmptyState title="No pair stands out">
            This is from the finished events of the last {SIGNAL_MONTHS} months. It takes some
            hundreds of shared hands to tell.
          </EmptyState>
        )}
        <ul className={layout.items}>
          {play.map((signal) => (
            <li key={signal.kind + signal.playerId + signal.otherId}>
              <div>
                {link(signal)}
                <p className="muted small">{signalText(signal, names)}</p>
              </div>
              <Badge tone="accent">{signalName(signal)}</Badge>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel flush title="Shared browsers and addresses">
        {traces.length === 0 && (
          <EmptyState title="Nothing is shared">
            This is from the last {TRACES_KEPT_DAYS} days. An address that more than{' '}
            {CROWDED_ADDRESS} members use is left out.
          </EmptyState>
        )}
        <ul className={layout.items}>
          {traces.map((trace) => (
            <li key={trace.kind + trace.playerId + trace.otherId}>
              <div>
                {link(trace)}
                <p className="muted small">{traceName(trace)}</p>
              </div>
              <span className="muted small">
                <LocalTime at={trace.at} format="date" />
              </span>
            </li>
          ))}
        </ul>
      </Panel>
    </>
  );
}
