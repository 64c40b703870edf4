import type { ReactElement } from 'react';
import type { Listing } from '../../../db/tournaments/listing';
import type { Standing } from '../../../db/tournaments/standings';
import { formatCredits, plural } from '../../ui/format/numbers';

/** Under a name in the standings: the entry's bounty, its knockouts, and the chips that it bought. */
export function ExtrasLine({
  event,
  entry,
}: {
  event: Listing;
  entry: Standing;
}): ReactElement | null {
  const { status, knockouts, bountyCents, bountiesCents, rebuys, addOns } = entry;
  const facts = [
    entry.flight !== null && `Flight ${entry.flight}`,
    bountyCents > 0 &&
      (status === 'playing' || status === 'qualified') &&
      `Bounty ${formatCredits(bountyCents)}`,
    event.bounty.cents > 0 && knockouts > 0 && plural(knockouts, 'knockout'),
    bountiesCents > 0 && `${formatCredits(bountiesCents)} in bounties`,
    rebuys > 0 && plural(rebuys, 'rebuy'),
    addOns > 0 && 'add-on',
  ].filter((fact) => fact !== false);
  // A narrow line breaks between the facts, and never inside one.
  const line = facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(' · ');
  return line ? <p className="muted small">{line}</p> : null;
}
