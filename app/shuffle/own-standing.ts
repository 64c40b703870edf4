import type { OwnPart, PublishedShuffle } from '../../db/shuffle/published';
import type { Notes, Sent } from './notes';

export type OwnStanding =
  /** The room holds what this browser sent, under the commitment that it then showed. */
  | 'held'
  /** The room holds one, and this browser sent none. */
  | 'from-elsewhere'
  | 'none'
  | 'late'
  /** The room does not hold what this browser sent. */
  | 'dropped'
  | 'commitment-changed';

export interface OwnCheck {
  standing: OwnStanding;
  /** What the record must bear out. */
  sent: Sent | null;
}

/** Sets what the room says of a player's contribution against what their browser noted. */
export function checkOwnPart(
  playerId: string,
  own: OwnPart,
  shuffle: Pick<PublishedShuffle, 'commitment' | 'replaced'>,
  notes: Notes,
): OwnCheck {
  // The page warns everybody of a replaced secret, which took the earlier contributions with it.
  const sent = notes.sent.filter(
    (each) =>
      each.playerId === playerId && !(shuffle.replaced && each.commitment !== shuffle.commitment),
  );
  const held = sent.find(({ value }) => value === own.contribution);
  if (held) {
    const standing = held.commitment === shuffle.commitment ? 'held' : 'commitment-changed';
    return { standing, sent: held };
  }
  if (own.late) return { standing: 'late', sent: null };
  if (sent[0]) return { standing: 'dropped', sent: sent[0] };
  return { standing: own.contribution ? 'from-elsewhere' : 'none', sent: null };
}
