import { useEffect, type ReactElement } from 'react';
import type { PublishedShuffle } from '../../../db/shuffle/published';
import { plural } from '../../format/numbers';
import { noteHashes } from '../../shuffle/notes';
import { ButtonLink } from '../../ui/Button';
import { Panel } from '../../ui/Panel';
import { LabelledHex } from './Hex';

interface Props {
  eventId: string;
  shuffle: PublishedShuffle;
  className?: string;
}

/** For the side of the event's page. */
export function ShufflePanel({ eventId, shuffle, className }: Props): ReactElement {
  useEffect(() => noteHashes(eventId, shuffle), [eventId, shuffle]);
  return (
    <Panel title="Checkable shuffle" className={className}>
      <p className="small">{stateOf(shuffle)}</p>
      <LabelledHex label="Commitment" value={shuffle.commitment} />
      <ButtonLink to={`/tournaments/${eventId}/shuffle`} wide>
        {shuffle.reveal?.hands ? 'Check the shuffle' : 'About this shuffle'}
      </ButtonLink>
    </Panel>
  );
}

function stateOf({ lost, reveal, contributionsHash, contributions }: PublishedShuffle): string {
  if (lost) return 'The secret was lost, so this event cannot be checked.';
  if (reveal) return 'The secret is revealed, and every card that was dealt is public.';
  const folded = 'Folded cards become public once the event has ended.';
  return contributionsHash === null
    ? `The room has committed to a secret, and players add randomness as they register. ${folded}`
    : `Every deck is fixed by the secret and ${plural(contributions, 'contribution')}. ${folded}`;
}
