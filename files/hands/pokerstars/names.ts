import type { RecordedPlayer } from '../../../engine/history/record';
import { must } from '../../../engine/invariant';
import type { Seat } from '../../../engine/units';

/** The format has no escapes, and these end a name or a line in it. */
const PUNCTUATION = /[:()[\]*|~\p{C}\p{Zl}\p{Zp}]/gu;

/** With a space beside them, these would make a name read as part of a line. */
const KEYWORDS =
  /\b(?:seat|table|board|total|dealt|uncalled|collected|finished|wins|showed|mucked|folded|said|pokerstars)\b/i;

/** Gives each seat a name that a tracker reads as a name, and that is its own at the table. */
export function safeNames(players: readonly RecordedPlayer[]): (seat: Seat) => string {
  const plain = players.map(({ name }) => safeName(name));
  const names = new Map(
    players.map(({ seat }, index) => {
      const name = must(plain[index]);
      return [seat, plain.indexOf(name) === plain.lastIndexOf(name) ? name : `${name}~${seat}`];
    }),
  );
  return (seat) => must(names.get(seat), 'nobody was dealt in at that seat');
}

export function safeName(name: string): string {
  // A comma and a space part the players who split a bounty.
  const text = name.replace(PUNCTUATION, '_').replace(/,\s+/g, ',_').trim() || '_';
  return text.replace(/\s+/g, KEYWORDS.test(text) ? '_' : ' ');
}
