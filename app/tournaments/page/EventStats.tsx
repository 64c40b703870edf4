import type { ReactElement } from 'react';
import type { Day } from '../../../engine/event/flights';
import { stageInWords, stageTitle, type StageName } from '../../../engine/event/format';
import { gameNews } from '../../../engine/event/rotation';
import { levelAt } from '../../../engine/structures/structure';
import type { Summary } from '../../../engine/tournament/views/summary-view';
import { usePlayClock } from '../../shell/live/clocks';
import { useNow } from '../../shell/ServerClock';
import { formatChips, formatCount, formatCredits, plural } from '../../ui/format/numbers';
import { formatClock, formatDuration, formatWait } from '../../ui/format/time';
import { Stat, Stats } from '../../ui/layout/Stats';
import { Countdown } from '../../ui/time/Countdown';
import { NearTime } from '../../ui/time/LocalTime';
import {
  formatBuyIn,
  hasEnded,
  isInPlay,
  overlayOf,
  qualifyingDay,
  shownPool,
} from '../listing-words';
import { levelTitle } from '../game-words';
import type { EventDetails } from './event-page';
import type { LiveEvent } from './use-live-event';

export function EventStats(live: LiveEvent): ReactElement {
  const { event } = live;
  const day = qualifyingDay(event);
  return (
    <Stats>
      <Stat label="Prize pool" accent note={poolNote(event)}>
        {formatCredits(shownPool(event))}
      </Stat>
      {day?.state === 'coming' ? (
        <BetweenFlights event={event} day={day} />
      ) : isInPlay(event) ? (
        <InPlay {...live} />
      ) : hasEnded(event) ? (
        <Ended event={event} />
      ) : (
        <Coming event={event} />
      )}
    </Stats>
  );
}

function poolNote(event: EventDetails): string {
  const overlay = overlayOf(event);
  const seats = event.tiers.findLast((tier) => tier.seat)?.to ?? 0;
  if (event.status === 'cancelled') return 'Cancelled';
  if (event.deal) return 'Shared in a deal';
  if (event.recordedOnly) return 'Only recorded: no credits move';
  if (seats > 0)
    return plural(seats, 'seat') + (overlay > 0 ? `, ${formatCredits(overlay)} overlay` : '');
  if (overlay > 0) return `${formatCredits(overlay)} overlay`;
  if (event.guaranteeCents > 0) return `${formatCredits(event.guaranteeCents)} guaranteed`;
  if (event.bounty.cents > 0 && event.entries > 0) {
    return `And ${formatCredits(event.bounty.cents * event.entries)} in bounties`;
  }
  if (event.purchasedCents > 0) return `${formatCredits(event.purchasedCents)} from rebuys`;
  return event.registrationOpen && event.buyInCents > 0 && event.type !== 'SNG'
    ? 'Grows with each entry'
    : 'In credits';
}

function BuyIn({ event }: { event: EventDetails }): ReactElement {
  return (
    <Stat label="Buy-in" note={`For ${formatChips(event.startingStack)} chips`}>
      {formatBuyIn(event)}
    </Stat>
  );
}

function Coming({ event }: { event: EventDetails }): ReactElement {
  const { startsAt, entries, minPlayers, maxPlayers } = event;
  // With flights the minimum is each flight's own.
  const short = event.days ? 0 : minPlayers - entries;
  return (
    <>
      <BuyIn event={event} />
      <Stat
        label="Entries"
        note={
          short > 0
            ? `${formatCount(short)} more needed`
            : event.days
              ? 'In all flights'
              : 'Enough to start'
        }
      >
        {formatCount(entries) + (maxPlayers === null ? '' : ` / ${formatCount(maxPlayers)}`)}
      </Stat>
      <Stat
        label={event.days ? 'Flight 1' : 'Starts'}
        note={startsAt !== null && <NearTime at={startsAt} />}
      >
        {startsAt === null ? (
          'When full'
        ) : event.overdue ? (
          'On hold'
        ) : (
          <Countdown to={startsAt} prefix="in " done="Now" />
        )}
      </Stat>
    </>
  );
}

function BetweenFlights({
  event,
  day,
}: {
  event: EventDetails;
  day: Day & StageName;
}): ReactElement {
  return (
    <>
      <BuyIn event={event} />
      <Stat label="Qualified" note={`from ${plural(event.entries, 'entry', 'entries')}`}>
        {formatCount(event.days?.at(-1)?.entries ?? 0)}
      </Stat>
      <Stat label={stageTitle(day)} note={<NearTime at={day.startsAt} />}>
        <Countdown to={day.startsAt} prefix="in " done="Now" />
      </Stat>
    </>
  );
}

function InPlay({ event, summary, asOf }: LiveEvent): ReactElement {
  const level = summary?.level ?? levelAt(event, event.level ?? 1, event.chipsInPlay);
  const average =
    summary?.averageStack ?? Math.round(event.chipsInPlay / Math.max(1, event.playersLeft));
  const day = qualifyingDay(event);
  const field = day
    ? `${formatCount(summary?.stage?.entries ?? day.entries)} in ${stageInWords(day)}`
    : plural(event.entries, 'entry', 'entries');
  return (
    <>
      <Stat label="Players left" note={`of ${field}`}>
        {formatCount(event.playersLeft)}
      </Stat>
      <Stat
        label={levelTitle({ level: level.level, ...gameNews(event, level.level) })}
        note={
          <>
            {level.ante > 0 && `Ante ${formatChips(level.ante)}`}
            {level.ante > 0 && summary && ' · '}
            {summary && <LevelClock id={event.id} summary={summary} asOf={asOf} />}
          </>
        }
      >
        {formatChips(level.small)}/{formatChips(level.big)}
      </Stat>
      <Stat label="Average stack" note={plural(Math.round(average / level.big), 'big blind')}>
        {formatChips(average)}
      </Stat>
    </>
  );
}

function LevelClock({ id, summary, asOf }: { id: string; summary: Summary; asOf: number }): string {
  useNow();
  const playNow = usePlayClock(id)();
  if (summary.chop?.stage === 'talks') return 'Stopped for talks';
  if (summary.break) {
    const { endsAt } = summary.break;
    const next = summary.stage?.next;
    if (next?.waiting) return `${stageTitle(next)} in ${formatWait((endsAt ?? 0) - playNow)}`;
    return endsAt === null ? 'Break next' : `Break, ${formatClock(endsAt - playNow)} left`;
  }
  return `${formatClock(summary.levelRemainingMs - (playNow - asOf))} left`;
}

function Ended({ event }: { event: EventDetails }): ReactElement {
  const { startedAt, endedAt } = event;
  const dealtIn = event.deal?.shares.length ?? 0;
  const paid = event.status === 'cancelled' ? 0 : Math.max(dealtIn, event.tiers.at(-1)?.to ?? 0);
  return (
    <>
      <BuyIn event={event} />
      <Stat label="Entries" note={paid > 0 && `${plural(paid, 'place')} paid`}>
        {formatCount(event.entries)}
      </Stat>
      {startedAt !== null && endedAt !== null ? (
        <Stat label="Played for" note={<NearTime at={startedAt} />}>
          {formatDuration(endedAt - startedAt)}
        </Stat>
      ) : (
        <Stat label="Start" note={event.startsAt !== null && <NearTime at={event.startsAt} />}>
          Called off
        </Stat>
      )}
    </>
  );
}
