import type { ReactElement } from 'react';
import type { FlightCount, FlightEntry } from '../../../db/tournaments/flights';
import { nameOfDay, type Day } from '../../../engine/event/flights';
import { stageTitle } from '../../../engine/event/format';
import { sumOf } from '../../../engine/prizes/apportion';
import { useFrame } from '../../shell/use-frame';
import { Badge } from '../../ui/Badge';
import { formatChips, formatCount } from '../../ui/format/numbers';
import { DataTable } from '../../ui/layout/DataTable';
import { PlayerName } from '../../ui/PlayerName';
import { NearTime } from '../../ui/time/LocalTime';
import type { Tone } from '../../ui/tone';
import { hasEnded } from '../listing-words';
import type { EventDetails } from '../page/event-page';
import { Panel } from '../../ui/layout/Panel';

interface Props {
  event: EventDetails;
  days: Day[];
  counts: FlightCount[];
  /** The largest stacks that are waiting for the final day. */
  leaders: FlightEntry[];
}

const STATES: Record<Day['state'], [label: string, tone: Tone] | null> = {
  coming: null,
  'late-entry': ['Late entry', 'good'],
  running: ['In play', 'info'],
  over: ['Over', 'neutral'],
  cancelled: ['Cancelled', 'danger'],
};

export function Flights({ event, days, counts, leaders }: Props): ReactElement {
  const { viewer } = useFrame();
  const rows = days.map((day, index) => ({ ...day, ...nameOfDay(days, index) }));
  const countOf = (number: number) => counts.find(({ flight }) => flight === number);
  const qualified = sumOf(counts.map(({ qualifiers }) => qualifiers));
  const stateOf = ({ state }: Day) =>
    STATES[state === 'coming' && hasEnded(event) ? 'cancelled' : state];
  return (
    <Panel
      title="Flights"
      flush
      actions={<span className="muted small">Each stops after level {event.flightLevels}</span>}
    >
      <DataTable
        label="Flights"
        rows={rows}
        rowKey={({ number }) => number}
        highlight={({ state }) => state === 'late-entry' || state === 'running'}
        columns={[
          {
            header: 'Day',
            grow: true,
            cell: (day) => {
              const [label, tone] = stateOf(day) ?? [];
              return (
                <>
                  <p className="row">
                    <b>{stageTitle(day)}</b> {label && <Badge tone={tone}>{label}</Badge>}
                  </p>
                  <p className="muted small">
                    <NearTime at={day.startsAt} />
                  </p>
                </>
              );
            },
          },
          {
            header: 'Entries',
            numeric: true,
            cell: ({ stage, number }) =>
              stage === 'flight' ? formatCount(countOf(number)?.entries ?? 0) : '',
          },
          {
            header: 'Through',
            numeric: true,
            cell: ({ stage, number, state }) => {
              if (stage === 'final-day') return qualified > 0 && <b>{formatCount(qualified)}</b>;
              return (
                state === 'over' &&
                event.status !== 'cancelled' &&
                formatCount(countOf(number)?.qualifiers ?? 0)
              );
            },
          },
        ]}
      />
      {leaders.length > 0 && (
        <DataTable
          label="Qualifiers"
          rows={leaders}
          rowKey={({ entryId }) => entryId}
          highlight={({ playerId }) => playerId === viewer?.id}
          columns={[
            {
              header:
                qualified > leaders.length ? `The top ${leaders.length} qualifiers` : 'Qualifier',
              grow: true,
              cell: (player) => <PlayerName player={player} link />,
            },
            { header: 'Flight', numeric: true, cell: ({ flight }) => flight },
            { header: 'Chips', numeric: true, cell: ({ stack }) => formatChips(stack ?? 0) },
          ]}
        />
      )}
    </Panel>
  );
}
