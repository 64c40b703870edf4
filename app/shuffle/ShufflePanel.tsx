import { useEffect, type ReactElement } from 'react';
import type { PublishedShuffle } from '../../db/shuffle/published';
import { useFrame } from '../shell/use-frame';
import { ButtonLink } from '../ui/Button';
import { plural } from '../ui/format/numbers';
import { Panel } from '../ui/layout/Panel';
import { useHydrated } from '../ui/use-hydrated';
import { LabelledHex } from './Hex';
import { noteHashes, readNotes } from './notes';

interface Props {
  eventId: string;
  shuffle: PublishedShuffle;
  registered: boolean;
  className?: string;
}

/** For the side of the event's page. */
export function ShufflePanel({ eventId, shuffle, registered, className }: Props): ReactElement {
  useEffect(() => noteHashes(eventId, shuffle), [eventId, shuffle]);
  const { viewer } = useFrame();
  // A satellite's winner, or somebody whom an admin entered, never saw the dialog that adds it.
  const mayAdd =
    useHydrated() &&
    registered &&
    shuffle.contributionsHash === null &&
    !readNotes(eventId).sent.some(
      (sent) => sent.playerId === viewer?.id && sent.commitment === shuffle.commitment,
    );

  return (
    <Panel title="Checkable shuffle" className={className}>
      <p className="small">{stateOf(shuffle)}</p>
      {mayAdd && (
        <p className="small">
          <b>This browser has added no randomness of yours yet.</b>
        </p>
      )}
      <LabelledHex label="Commitment" value={shuffle.commitment} />
      <ButtonLink to={`/tournaments/${eventId}/shuffle`} wide>
        {shuffle.reveal?.hands
          ? 'Check the shuffle'
          : mayAdd
            ? 'Add my randomness'
            : 'About this shuffle'}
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
