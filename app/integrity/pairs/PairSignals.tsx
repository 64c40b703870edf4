import { Link, useFetcher } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { EvidenceHand, Signals } from '../../../club/integrity/signals';
import type { Signal } from '../../../engine/integrity/signals';
import { CardsInText } from '../../table/felt/cards/CardsInText';
import { Panel } from '../../ui/layout/Panel';
import { formatChips, formatCount } from '../../ui/format/numbers';
import { ActionForm, SubmitButton } from '../../ui/forms/ActionForm';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { LocalTime } from '../../ui/time/LocalTime';
import { signalName, signalText, traceName } from '../words';
import { NOT_A_VERDICT } from './SignalList';

export function PairSignals({ play, traces, names }: Signals): ReactElement {
  return (
    <Panel title="Signals">
      {play.map((signal) => (
        <PlaySignal
          key={signal.kind + signal.playerId + signal.otherId}
          signal={signal}
          names={names}
        />
      ))}
      {traces.map((trace) => (
        <p key={trace.kind}>
          <b>{traceName(trace)}</b>, last on <LocalTime at={trace.at} format="date" />.
        </p>
      ))}
      <p className="muted small">
        {play.length + traces.length > 0
          ? NOT_A_VERDICT
          : 'Nothing stands out in their finished events, and they share no browser or address. What was kept of a deleted account has been erased.'}
      </p>
    </Panel>
  );
}

function PlaySignal({ signal, names }: { signal: Signal } & Pick<Signals, 'names'>): ReactElement {
  const fetcher = useFetcher<{ hands?: EvidenceHand[] }>();
  const hands = fetcher.data?.hands;
  const cardsOf = (id: string, index: number): Column<EvidenceHand> => ({
    header: names[id] ?? '',
    numeric: true,
    cell: ({ cards }) => <CardsInText cards={cards[index] ?? []} />,
  });
  const columns: Column<EvidenceHand>[] = [
    {
      header: 'Hand',
      grow: true,
      cell: ({ id, number, eventName }) => (
        <Link to={`/admin/hands/${id}`}>
          {formatCount(number)} of {eventName}
        </Link>
      ),
    },
    cardsOf(signal.playerId, 0),
    cardsOf(signal.otherId, 1),
    { header: 'Board', numeric: true, cell: ({ board }) => <CardsInText cards={board} /> },
    {
      header: 'Chips passed',
      numeric: true,
      wideOnly: true,
      cell: ({ passed }) => formatChips(Math.abs(passed)),
    },
  ];
  return (
    <section aria-label={signalName(signal)} className="stack">
      <p>
        <b>{signalName(signal)}.</b> {signalText(signal, names)}
      </p>
      {hands ? (
        <DataTable label="Evidence" columns={columns} rows={hands} rowKey={({ id }) => id} />
      ) : (
        <ActionForm fetcher={fetcher} intent="evidence">
          <input type="hidden" name="kind" value={signal.kind} />
          <input type="hidden" name="playerId" value={signal.playerId} />
          <input type="hidden" name="otherId" value={signal.otherId} />
          <div className="row">
            <SubmitButton variant="secondary">Show the hands</SubmitButton>
            <span className="muted small">
              This opens folded cards. Each hand goes into the log and its event’s public feed,
              under your name.
            </span>
          </div>
        </ActionForm>
      )}
    </section>
  );
}
