import { WHY_REMOVED } from '../../tournaments/listing-words';
import {
  creditsInWords,
  formatChips,
  formatCount,
  formatCredits,
  ordinal,
  plural,
} from '../../ui/format/numbers';
import type { OwnResult } from './own-result';

export interface FinishWords {
  title: string;
  /** What the player takes away, if anything. */
  reward: string | null;
  detail: string;
}

export function finishWords(result: OwnResult): FinishWords {
  const words = placeWords(result);
  const { bountiesCents, knockouts } = result;
  if (!bountiesCents) return words;
  const bounties = `${creditsInWords(bountiesCents)} in bounties`;
  const tally = knockouts > 0 ? ` You had ${plural(knockouts, 'knockout')}.` : '';
  return {
    title: words.title,
    reward: words.reward ? `${words.reward}, and ${bounties}` : bounties,
    detail: words.detail + tally,
  };
}

function placeWords(result: OwnResult): FinishWords {
  const { status, place, entries, final, prizeCents, seatWon } = result;
  const credits = prizeCents > 0 ? creditsInWords(prizeCents) : null;
  if (status === 'removed') {
    return { title: 'Your entry was refunded', reward: null, detail: WHY_REMOVED[result.format] };
  }
  if (result.cancelled && result.practice)
    return { title: 'This practice game is over', reward: null, detail: 'It cost nothing.' };
  if (result.cancelled && (place === null || credits === null)) {
    return {
      title: 'The tournament was cancelled',
      reward: null,
      detail: 'Your wallet shows anything that came back to you.',
    };
  }
  if (place === null && result.flight) return flightWords(result);
  if (place === null) {
    const detail = 'Your place is settled when the other tables finish this hand.';
    return { title: 'You are out', reward: null, detail };
  }

  const field = `${ordinal(place)} of ${formatCount(entries)} entries`;
  if (seatWon) {
    const detail = 'A seat is paid as a ticket, which enters you in the event if that can be done.';
    return { title: 'You won a seat', reward: credits && `Worth ${credits}`, detail };
  }
  if (result.cancelled) {
    const detail = `You were ${field}, and this is your share of the prize pool.`;
    return { title: 'The tournament was cancelled', reward: credits, detail };
  }
  const tied = result.roundPlace && place < entries;
  const sentences = [
    status === 'disqualified' ? `You were disqualified, and placed ${field}.` : `${field}.`,
    tied && 'All who go out in a round share its place.',
    result.corrected &&
      status !== 'disqualified' &&
      'Places were corrected after a disqualification.',
    dealSentence(result),
    !final && `This is provisional until ${result.stillOpen}.`,
    credits !== null && final && 'The prize goes straight to your wallet.',
  ];
  return {
    title: place === 1 ? 'You won!' : `You ${tied ? 'tied for' : 'finished'} ${ordinal(place)}`,
    reward: credits,
    detail: sentences.filter(Boolean).join(' '),
  };
}

function flightWords({ status, flight, lastHand, qualifiedStack }: OwnResult): FinishWords {
  const reward = null;
  const settled = 'Your place is settled when the final day begins.';
  if (status === 'disqualified') return { title: 'You were disqualified', reward, detail: settled };
  const kept =
    qualifiedStack &&
    `You have ${formatChips(qualifiedStack)} chips for the final day, from another flight.`;
  const title =
    kept && lastHand === null
      ? 'Your larger stack goes forward'
      : `You are out of flight ${String(flight)}`;
  return { title, reward, detail: kept || settled };
}

function dealSentence({ dealShareCents, prizeCents }: OwnResult): string | null {
  if (dealShareCents === null) return null;
  if (prizeCents === dealShareCents) return 'This is your share of the deal.';
  const won = creditsInWords(prizeCents - dealShareCents);
  return `The deal gave you ${formatCredits(dealShareCents)}, and you played on to win ${won}.`;
}

/** What a player says of their result when they share it. Null if there is none to share. */
export function boast(result: OwnResult, eventName: string): string | null {
  const { status, place, entries, seatWon, final } = result;
  if (place === null || status === 'disqualified' || result.practice || result.cancelled)
    return null;
  if (seatWon) return `I won a seat in ${eventName}.`;
  if (!final) return `I played in ${eventName}.`;
  return place === 1
    ? `I won ${eventName}.`
    : `I finished ${ordinal(place)} of ${formatCount(entries)} in ${eventName}.`;
}
