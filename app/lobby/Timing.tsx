import type { ReactNode } from 'react';
import type { Listing } from '../../db/tournaments/listing';
import { stageInWords } from '../../engine/event/format';
import { plural } from '../../engine/number-words';
import { awaitedStage, hasEnded, isInPlay, qualifyingDay } from '../tournaments/listing-words';
import { Countdown } from '../ui/time/Countdown';
import { NearTime } from '../ui/time/LocalTime';

/** When an event starts, or how far it has got. */
export function Timing({ event }: { event: Listing }): ReactNode {
  const { startsAt, lateRegUntil } = event;
  if (hasEnded(event)) {
    const at = event.startedAt ?? startsAt ?? event.endedAt;
    return at !== null && <NearTime at={at} />;
  }
  const next = awaitedStage(event);
  if (next) {
    if (next.startsAt === null) return 'On a break';
    return (
      <>
        <NearTime at={next.startsAt} />
        <b>
          <Countdown to={next.startsAt} prefix={`${stageInWords(next)} in `} done="starting" />
        </b>
      </>
    );
  }
  if (isInPlay(event)) {
    const day = qualifyingDay(event);
    return (
      <>
        <span>Level {event.level ?? 1}</span>
        {event.registrationOpen && day?.state !== 'running' && lateRegUntil !== null && (
          <b>
            <Countdown to={lateRegUntil} prefix="closes within " done="closing soon" />
          </b>
        )}
      </>
    );
  }
  if (startsAt === null) {
    const free = (event.maxPlayers ?? 0) - event.entries;
    return free > 0 ? `${plural(free, 'seat')} free` : 'Starting';
  }
  return (
    <>
      <NearTime at={startsAt} />
      <b>
        {event.overdue ? (
          'on hold'
        ) : (
          <Countdown to={startsAt} prefix={event.days ? 'flight 1 in ' : 'in '} done="starting" />
        )}
      </b>
    </>
  );
}
