import { useEffect, useState, type ReactElement } from 'react';
import type { PublishedShuffle } from '../../db/shuffle/published';
import { drawHex256 } from '../../engine/shuffle/hex';
import { useFrame } from '../shell/use-frame';
import { useFormState } from '../ui/forms/form-state';
import { forgetSent, noteSent } from './notes';

interface Props {
  eventId: string;
  shuffle: PublishedShuffle;
}

/** Goes in a dialog's form: what the player agrees to, and their browser's randomness. */
export function ShuffleTerms(props: Props): ReactElement | null {
  const { contributionsHash, lost } = props.shuffle;
  if (lost) return null;
  return (
    <p className="muted small">
      The shuffle is checkable:{' '}
      <b>once the event has ended, everybody can see your folded cards.</b>{' '}
      {contributionsHash === null ? (
        <>
          Your browser adds randomness of its own to every deck.
          <Contribution {...props} />
        </>
      ) : (
        'The decks were fixed at the start.'
      )}
    </p>
  );
}

function Contribution({ eventId, shuffle: { commitment } }: Props): ReactElement {
  // Unlike `crypto.subtle`, this exists over plain HTTP too.
  const [value] = useState(() => drawHex256((bytes) => crypto.getRandomValues(bytes)));
  const playerId = useFrame().viewer?.id;
  const { busy, refusal } = useFormState();

  // Noted as it is sent, because the form is gone by the time that it has succeeded.
  useEffect(() => {
    if (busy && playerId) noteSent(eventId, { playerId, value, commitment });
    if (refusal) forgetSent(eventId, value);
  }, [busy, refusal, eventId, playerId, value, commitment]);

  return <input type="hidden" name="contribution" value={value} />;
}
