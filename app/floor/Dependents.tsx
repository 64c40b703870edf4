/** What else a cancellation touches. */
import type { ReactElement } from 'react';
import type { Cancelling } from '../../club/floor/preview-cancel';
import type { Satellites } from '../../club/tournaments/cancel';
import type { Listing } from '../../db/tournaments/listing';
import { listInWords } from '../../engine/list-in-words';
import { Choices } from '../ui/forms/Fields';
import { Notice } from '../ui/Notice';
import { LocalTime } from '../ui/time/LocalTime';

export function Dependents({ preview }: { preview: Cancelling }): ReactElement {
  const { satellites, templates, season } = preview;
  return (
    <>
      {satellites.events.length > 0 && (
        <Notice tone="accent">
          Seats in this event are on sale in {namesOf(satellites.events)}. When you confirm, you
          choose what becomes of {satellites.events.length > 1 ? 'them' : 'it'}.
          {satellites.further.length > 0 &&
            ` Cancelling there would leave ${namesOf(satellites.further)} with no target too.`}
        </Notice>
      )}
      {templates.map((name, index) => (
        <Notice key={index} tone="accent">
          The template {name} feeds this event, and makes no more satellites until it has another
          target.
        </Notice>
      ))}
      {season && (
        <Notice tone="accent">
          This is the final of {season.name}.{' '}
          {season.status === 'closed'
            ? 'Its tickets are good for this event only, so the club takes them back. When an admin names another final, the same winners get new ones.'
            : 'The season cannot give out its tickets until an admin has chosen another.'}
        </Notice>
      )}
    </>
  );
}

export function SatelliteChoices(satellites: Satellites): ReactElement | null {
  const { events, targets } = satellites;
  if (events.length === 0) return null;
  const started = events.filter(({ status }) => status !== 'registering').length;
  const moves = targets.map(({ choice, name, startsAt }) => ({
    value: choice,
    label: (
      <>
        Move the seats to {name}, <LocalTime at={startsAt} inClubTime />
      </>
    ),
  }));
  const cancel = {
    value: 'cancel',
    label:
      started === 0
        ? `Cancel and refund as well${satellites.further.length > 0 ? `, with ${namesOf(satellites.further)}` : ''}`
        : started === events.length
          ? 'Play on, and pay the seats as tickets'
          : 'Refund those that have not started. The others play on for tickets',
  };
  // The first is the default, which the API has too.
  const choices = targets[0]?.choice === 'next' ? [...moves, cancel] : [cancel, ...moves];
  return (
    <div role="radiogroup" aria-label="Its satellites">
      <p>
        <b>What becomes of {namesOf(satellites.events)}?</b>
      </p>
      <Choices name="satellites" choices={choices} />
    </div>
  );
}

function namesOf(events: Listing[]): string {
  return listInWords(events.map(({ name }) => name));
}
