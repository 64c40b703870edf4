import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { HANDS_ARCHIVED } from '../archives/words';
import { Panel } from '../ui/layout/Panel';
import { DELAY_WORDS } from './words';

/** For the dialog in which a player registers. */
export function BroadcastTerms(): ReactElement {
  return (
    <p className="muted small">
      This event may be streamed:{' '}
      <b>at the featured table, everybody can see your cards {DELAY_WORDS} after each hand.</b>
    </p>
  );
}

/** For the event's page. */
export function BroadcastPanel(props: {
  eventId: string;
  archived: boolean;
  className: string | undefined;
}): ReactElement {
  return (
    <Panel title="Broadcast" className={props.className}>
      <p className="muted small">
        One table is shown with every card up, folded ones too, at least {DELAY_WORDS} after each
        hand has ended.{' '}
        {props.archived ? (
          HANDS_ARCHIVED
        ) : (
          <Link to={`/tournaments/${props.eventId}/broadcast`}>Watch the broadcast</Link>
        )}
      </p>
    </Panel>
  );
}
