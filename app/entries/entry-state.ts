import type { Standing } from '../../db/tournaments/standings';
import { costOf, hasEnded, isFull, isInPlay } from '../tournaments/listing-words';
import type { EventDetails } from '../tournaments/page/event-page';
import { creditsInWords, formatChips, formatCount, ordinal, plural } from '../ui/format/numbers';

export interface EntryState {
  headline: string;
  detail: string | null;
  offer: 'register' | 're-enter' | 'unregister' | 'play' | 'watch' | 'lobby' | null;
  /** It is about an entry of the viewer's. */
  own: boolean;
}

/** `entries` are the viewer's, best first. */
export function entryState(
  event: EventDetails,
  entries: Standing[],
  lostTicket = false,
): EntryState {
  const [best] = entries;
  if (lostTicket && !best?.final) {
    const detail =
      'Your season ticket was for this event only. If the club names another final, you get a new one.';
    return { headline: 'This final is off', detail, offer: null, own: true };
  }
  if (best) return { ...ownState(event, best, entries), own: true };
  return { ...outsiderState(event), own: false };
}

type Words = Omit<EntryState, 'own'>;

function outsiderState(event: EventDetails): Words {
  const watch = isInPlay(event) ? 'watch' : null;
  if (event.mine === 'removed') {
    const detail = 'You had not appeared when registration closed, so you were refunded.';
    return { headline: 'Your entry was removed', detail, offer: watch };
  }
  if (event.status === 'cancelled')
    return { headline: 'This tournament is off', detail: null, offer: 'lobby' };
  if (hasEnded(event)) {
    const detail = `${plural(event.handsPlayed, 'hand')} dealt.`;
    return { headline: 'This tournament is over', detail, offer: 'lobby' };
  }
  if (!event.registrationOpen) {
    return { headline: 'Registration has closed', detail: null, offer: watch };
  }
  if (isFull(event)) {
    const detail = watch ? null : 'A place opens if somebody unregisters before the start.';
    return { headline: 'This tournament is full', detail, offer: watch };
  }
  const cost =
    costOf(event) === 0 ? 'It is free to enter' : `It costs ${creditsInWords(costOf(event))}`;
  const limits = [
    event.ticketsOnly && ' Entry is by ticket only.',
    event.guestsOnly && ' Only invited players can enter.',
    event.hasPassword && ' You need its password.',
  ];
  return {
    headline: watch ? 'Late registration is open' : 'Registration is open',
    detail: `${cost}, and you start with ${formatChips(event.startingStack)} chips.${limits.filter(Boolean).join('')}`,
    offer: 'register',
  };
}

function ownState(event: EventDetails, best: Standing, entries: Standing[]): Words {
  if (event.status === 'cancelled' && !best.final) {
    const detail = event.settled
      ? 'What you paid is back in your wallet.'
      : 'It is on its way to your wallet.';
    return { headline: 'Your entry is refunded', detail, offer: null };
  }
  if (event.status === 'registering') {
    const detail = 'Keep the room open, and you are taken to your table at the start.';
    return { headline: 'You are registered', detail, offer: 'unregister' };
  }
  if (best.status === 'waiting' || best.status === 'playing') {
    const detail =
      best.status === 'waiting'
        ? 'A seat is being found for you.'
        : `${formatChips(best.stack)} chips, ${ordinal(best.rank)} of ${formatCount(event.playersLeft)}.`;
    return { headline: 'You are in', detail, offer: 'play' };
  }

  const watch = isInPlay(event) ? 'watch' : null;
  if (event.mine === 'disqualified') {
    return { headline: 'You were disqualified', detail: winnings(event, entries), offer: watch };
  }
  const reEntries = event.maxReEntries - (entries.length - 1);
  const mayReEnter = event.registrationOpen && reEntries > 0 && !isFull(event);
  const detail = [
    best.final ? winnings(event, entries) : 'The place is provisional.',
    mayReEnter && `You have ${plural(reEntries, 're-entry', 're-entries')} left.`,
  ];
  return {
    headline: finish(event, best),
    detail: detail.filter(Boolean).join(' ') || null,
    offer: mayReEnter ? 're-enter' : watch,
  };
}

function finish(event: EventDetails, { place, seatWon, final }: Standing): string {
  if (seatWon) return 'You won a seat';
  if (place === null) return 'You are out';
  if (place === 1 && final && event.status !== 'cancelled') return 'You won';
  return `You finished ${ordinal(place)} of ${formatCount(event.entries)}`;
}

function winnings(event: EventDetails, entries: Standing[]): string | null {
  if (event.target && entries.some((entry) => entry.seatWon)) {
    const { name, mine } = event.target;
    return mine
      ? `You are entered in ${name}.`
      : `Your seat in ${name} is paid as a ticket, in your wallet.`;
  }
  const cents = entries.reduce((sum, entry) => sum + entry.prizeCents, 0);
  const bountiesCents = entries.reduce((sum, entry) => sum + entry.bountiesCents, 0);
  const sentences = [
    cents > 0 && `Your prize is ${creditsInWords(cents)}.`,
    bountiesCents > 0 && `You won ${creditsInWords(bountiesCents)} in bounties.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
