import type { ReactElement } from 'react';
import { isInPerson } from '../../../engine/event/format';
import { durationMs, isBreak, type Stage } from '../../../engine/structures/structure';
import { SECOND_MS } from '../../../engine/units';
import { ColourUpNote } from '../../structures/chips/ColourUpNote';
import { bigBlinds } from '../../table/felt/amounts';
import { formatChips, formatCount, formatCredits, formatPrice } from '../../ui/format/numbers';
import { formatDuration } from '../../ui/format/time';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { Panel } from '../../ui/layout/Panel';
import { Fact, Facts } from '../../ui/layout/Stats';
import { gameTitle } from '../game-words';
import { isInPlay } from '../listing-words';
import type { EventDetails } from '../page/event-page';
import { ExtrasPanel } from '../page/ExtrasPanel';
import { GamePanel, LevelGame } from './GamePanel';

interface Row {
  stage: Stage;
  afterMs: number;
}

const seconds = (count: number): string => (count > 0 ? formatDuration(count * SECOND_MS) : 'None');

export function StructureTab({ event }: { event: EventDetails }): ReactElement {
  let elapsedMs = 0;
  const rows = event.levels.map((stage): Row => {
    const afterMs = elapsedMs;
    elapsedMs += durationMs(stage);
    return { stage, afterMs };
  });

  const columns: Column<Row>[] = [
    {
      header: 'Level',
      cell: ({ stage }) => (isBreak(stage) ? <i className="muted">Break</i> : stage.level),
    },
    {
      header: 'Blinds',
      numeric: true,
      cell: ({ stage }) =>
        isBreak(stage) ? (
          <ColourUpNote {...stage} />
        ) : (
          <>
            <b>{`${formatChips(stage.small)}/${formatChips(stage.big)}`}</b>
            <LevelGame event={event} level={stage.level} />
          </>
        ),
    },
    {
      header: event.anteKind === 'big-blind' ? 'BB ante' : 'Ante',
      numeric: true,
      cell: ({ stage }) => !isBreak(stage) && (stage.ante > 0 ? formatChips(stage.ante) : '–'),
    },
    { header: 'Length', numeric: true, cell: ({ stage }) => formatDuration(durationMs(stage)) },
    {
      header: 'Starting stack',
      numeric: true,
      wideOnly: true,
      cell: ({ stage }) =>
        !isBreak(stage) && (
          <span className="muted">{bigBlinds(event.startingStack, stage.big)}</span>
        ),
    },
    {
      header: 'Begins after',
      numeric: true,
      wideOnly: true,
      cell: ({ afterMs }) => (
        <span className="muted">{afterMs > 0 ? formatDuration(afterMs) : '–'}</span>
      ),
    },
  ];

  return (
    <>
      <Panel title="Rules">
        <Rules event={event} />
      </Panel>
      <GamePanel event={event} />
      <ExtrasPanel event={event} />
      <Panel
        title="Blinds"
        flush
        actions={<span className="muted small">{event.structureName}</span>}
      >
        <DataTable
          label="Blinds"
          columns={columns}
          rows={rows}
          rowKey={(_, index) => index}
          highlight={({ stage }) =>
            isInPlay(event) && !isBreak(stage) && stage.level === event.level
          }
        />
      </Panel>
      <p className="muted small">
        After the last level the blinds go on rising until somebody wins.
      </p>
    </>
  );
}

function Rules({ event }: { event: EventDetails }): ReactElement {
  const { minPlayers, maxPlayers, maxReEntries, lateRegSeconds } = event;
  const field =
    maxPlayers === null
      ? `At least ${formatCount(minPlayers)}`
      : [...new Set([minPlayers, maxPlayers])].map(formatCount).join(' to ');
  return (
    <div className="columns" style={{ gap: '10px 40px' }}>
      <Facts>
        <Fact label="Game">{gameTitle(event)}</Fact>
        <Fact label="Buy-in and fee">{formatPrice(event.buyInCents, event.feeCents)}</Fact>
        <Fact label="Guarantee">
          {event.guaranteeCents > 0 ? formatCredits(event.guaranteeCents) : 'None'}
        </Fact>
        <Fact label="Starting stack">
          {formatChips(event.startingStack)} ({bigBlinds(event.startingStack, event.opening.big)})
        </Fact>
        <Fact label="Entries">{field}</Fact>
        {event.format === 'shootout' && (
          <Fact label="Break between rounds">{seconds(event.roundBreakSeconds)}</Fact>
        )}
        {event.days && <Fact label="A flight stops">After level {event.flightLevels}</Fact>}
        <Fact label="Late registration">{seconds(lateRegSeconds)}</Fact>
        <Fact label="Re-entries">
          {maxReEntries > 0
            ? `${maxReEntries} each${event.days ? ', in each flight' : ''}`
            : 'None'}
        </Fact>
      </Facts>
      <Facts>
        <Fact label="Deals">{event.allowChops ? 'At the final table' : 'Not allowed'}</Fact>
        <Fact label="Seats at a table">{event.seatsPerTable}</Fact>
        {isInPerson(event) ? (
          <>
            <Fact label="Played">In person, with real cards</Fact>
            <Fact label="Credits">
              {event.recordedOnly ? 'None move' : 'Paid when the result is confirmed'}
            </Fact>
          </>
        ) : (
          <>
            <Fact label="Time to act">{seconds(event.actionSeconds)}</Fact>
            <Fact label="Time bank, each level">{seconds(event.timeBankSeconds)}</Fact>
            <Fact label="Time to reconnect">{seconds(event.disconnectSeconds)}</Fact>
            <Fact label="Hourly break">{event.hourlyBreaks ? 'At five to the hour' : 'None'}</Fact>
            <Fact label="Chat once you are out">
              {event.talkWhenOut ? 'Heard at the tables too' : 'In the event’s chat'}
            </Fact>
            <Fact label="No-shows">
              {event.removeNoShows ? 'Removed and refunded' : 'Blinded off'}
            </Fact>
          </>
        )}
      </Facts>
    </div>
  );
}
