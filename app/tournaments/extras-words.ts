/** Bounties, rebuys and add-ons in words. */
import type { Bounty } from '../../engine/event/bounty';
import type { RebuyTerms } from '../../engine/event/rebuys';
import { SECOND_MS } from '../../engine/units';
import { formatChips, formatCredits } from '../ui/format/numbers';
import { formatDuration } from '../ui/format/time';
import { chipsFor } from './purchase-words';

/** Follows "The envelopes come out". */
export function whenEnvelopesComeOut(players: number | null, inFlights: boolean): string {
  return `once ${inFlights ? 'the final day has begun' : 'registration has closed'} and ${players === null ? 'the field is in the money' : `${players} players are left`}`;
}

export function describeBounty(
  bounty: Bounty,
  inFlights: boolean,
  inPerson = false,
): [name: string, text: string] | null {
  const part = `${formatCredits(bounty.cents)} of each buy-in`;
  const when = inPerson ? 'with the result' : 'at once';
  switch (bounty.kind) {
    case 'mystery':
      return [
        'Mystery bounty',
        `${part} is pooled, and becomes one envelope for each player ${whenEnvelopesComeOut(bounty.players, inFlights)}. From then on each knockout opens one, and the winner opens the last. Earlier knockouts pay nothing.`,
      ];
    case 'none':
      return null;
    case 'fixed':
      return [
        'Bounty',
        `${part} goes on the player’s head, and is paid ${when} to whoever knocks them out. The winner keeps their own.`,
      ];
    case 'progressive':
      return [
        'Progressive bounty',
        `${part} starts on the player’s head. Knock somebody out, and half of their bounty is paid ${when}, while half joins your own. The winner keeps theirs.`,
      ];
  }
}

export function describeRebuys(terms: RebuyTerms): string {
  const { maxRebuys, rebuyThreshold } = terms;
  const when =
    rebuyThreshold > 0 ? `${formatChips(rebuyThreshold)} chips or fewer` : 'no chips left';
  return (
    `${chipsFor(terms.rebuyChips, terms.rebuyCents)}, ` +
    `${maxRebuys === 1 ? 'once' : `up to ${maxRebuys} times`}, whenever you have ${when} ` +
    `in the first ${formatDuration(terms.rebuySeconds * SECOND_MS)} of play.`
  );
}

export function describeAddOn(terms: RebuyTerms): string {
  return (
    `${chipsFor(terms.addOnChips, terms.addOnCents)}, once and with any stack, ` +
    `in the break after ${formatDuration(terms.rebuySeconds * SECOND_MS)} of play.`
  );
}
