import type { Listing } from '../../db/tournaments/listing';
import type { RoundTable } from '../../db/tournaments/rounds';
import type { Standing } from '../../db/tournaments/standings';
import { costOf } from '../../engine/event/cost';
import { isBeforeFinalDay } from '../../engine/event/flights';
import { isInPerson } from '../../engine/event/format';
import { closingSize } from '../../engine/tournament/results/field';
import { seatTitle } from '../in-person/words';
import {
  hasEnded,
  hasPlace,
  isFull,
  isInPlay,
  qualifyingDay,
  stillOpen,
  WHY_REMOVED,
} from '../tournaments/listing-words';
import type { EventDetails, EventPage } from '../tournaments/page/event-page';
import { hasWinner } from '../tournaments/stages/has-winner';
import {
  amountInWords,
  creditsInWords,
  formatChips,
  formatCount,
  ordinal,
  plural,
} from '../ui/format/numbers';
import { flightState } from './flight-state';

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
  page: Pick<EventPage, 'lostTicket' | 'holdsWonTicket' | 'roundTables'>,
): EntryState {
  const { lostTicket, holdsWonTicket } = page;
  const [best] = entries;
  if (lostTicket && !best?.final) {
    const detail =
      'Your season ticket was for this event only. If the club names another final, you get a new one.';
    return { headline: 'This final is off', detail, offer: null, own: true };
  }
  if (best && isBeforeFinalDay(event.days) && !hasEnded(event)) {
    return { ...flightState(event, entries), own: true };
  }
  const round = best && isInPlay(event) && roundReached(event, best, page.roundTables);
  if (round) {
    const detail = 'Keep the room open, and you are called to your table when it starts.';
    return { headline: `You are through to round ${round}`, detail, offer: 'play', own: true };
  }
  const words = best ? ownState(event, best, entries, holdsWonTicket) : outsiderState(event);
  return {
    ...words,
    ...(isInPerson(event) && inPersonWords(event, best, words.offer)),
    own: best !== undefined,
  };
}

/** What would close registration ahead of its time: "after 3 more bust-outs". */
export function earlyClose(event: EventDetails): string {
  if (event.days) return 'when one player is left';
  if (event.round && event.round.tables > 1) return 'when a table has its winner';
  return `after ${plural(bustOutsToClose(event), 'more bust-out')}`;
}

/** That is when the money is near. This is at today's entries. */
function bustOutsToClose(event: EventDetails): number {
  const size = closingSize(event, event.plan, event.entries, event.purchasedCents);
  return Math.max(1, event.playersLeft - size);
}

type Words = Omit<EntryState, 'own'>;

/** There is no table to go to or to watch, and a seat is somewhere to sit. */
function inPersonWords(
  event: EventDetails,
  best: Standing | undefined,
  offer: Words['offer'],
): Partial<Words> {
  if (offer === 'unregister')
    return { detail: 'It is played in person. Your seat shows here once it is drawn.' };
  if (best && event.status === 'cancelled' && event.recordedOnly)
    return { headline: 'This tournament is off', detail: null };
  if (best?.asGuest && !event.recordedOnly) {
    const off = event.status === 'cancelled' && { headline: 'This tournament is off' };
    return {
      ...off,
      detail: 'You played as a guest, so the house paid the entry and keeps what comes of it.',
    };
  }
  if (offer !== 'play') return offer === 'watch' ? { offer: null } : {};
  if (best?.table == null || best.seat === null) return { offer: null };
  const headline = seatTitle({ table: best.table, seat: best.seat });
  return { headline, detail: 'If you are moved, your new seat shows here.', offer: null };
}

function outsiderState(event: EventDetails): Words {
  const watch = isInPlay(event) && qualifyingDay(event)?.state !== 'coming' ? 'watch' : null;
  if (event.mine === 'removed') {
    const again = event.days && event.registrationOpen && !isFull(event);
    return {
      headline: 'Your entry was refunded',
      detail: WHY_REMOVED[event.format],
      offer: again ? 'register' : watch,
    };
  }
  if (event.status === 'cancelled')
    return { headline: 'This tournament is off', detail: null, offer: 'lobby' };
  if (hasEnded(event)) {
    const detail = isInPerson(event) ? null : `${plural(event.handsPlayed, 'hand')} dealt.`;
    return { headline: 'This tournament is over', detail, offer: 'lobby' };
  }
  if (!event.registrationOpen) {
    return { headline: 'Registration has closed', detail: null, offer: watch };
  }
  if (isFull(event)) {
    const detail = watch ? null : 'A place opens if somebody unregisters before the start.';
    return { headline: 'This tournament is full', detail, offer: watch };
  }
  const cost = event.recordedOnly
    ? 'No credits are taken'
    : costOf(event) === 0
      ? 'It is free to enter'
      : `It costs ${creditsInWords(costOf(event))}`;
  const limits = [
    event.ticketsOnly && ' Entry is by ticket only.',
    event.guestsOnly && ' Only invited players can enter.',
    event.hasPassword && ' You need its password.',
  ];
  return {
    headline: watch && !event.days ? 'Late registration is open' : 'Registration is open',
    detail: `${cost}, and you start with ${formatChips(event.startingStack)} chips.${limits.filter(Boolean).join('')}`,
    offer: 'register',
  };
}

/** The round that the entry is waiting for, having won its table. */
function roundReached(event: Listing, entry: Standing, tables: RoundTable[]): number | null {
  const { round } = event;
  if (!round || entry.status !== 'playing') return null;
  if (round.waiting) return round.number;
  const own = tables.find(({ open, number }) => open && number === entry.table);
  return own && round.tables > 1 && hasWinner(event, own) ? round.number + 1 : null;
}

function ownState(
  event: EventDetails,
  best: Standing,
  entries: Standing[],
  holdsTicket: boolean,
): Words {
  if (event.status === 'cancelled' && !best.final) {
    const bountiesStand = event.days && ['fixed', 'progressive'].includes(event.bounty.kind);
    const detail = event.settled
      ? `What you paid is back in your wallet${bountiesStand ? ', less any bounty that was won from you' : ''}.`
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
    return {
      headline: event.round ? `You are in round ${event.round.number}` : 'You are in',
      detail,
      offer: 'play',
    };
  }

  const watch = isInPlay(event) ? 'watch' : null;
  if (event.mine === 'disqualified') {
    return {
      headline: 'You were disqualified',
      detail: winnings(event, entries, holdsTicket),
      offer: watch,
    };
  }
  const reEntries = event.maxReEntries - (entries.length - 1);
  const mayReEnter = event.registrationOpen && reEntries > 0 && !isFull(event);
  const detail = [
    best.final
      ? winnings(event, entries, holdsTicket)
      : `The place is provisional until ${stillOpen(event)}.`,
    mayReEnter && `You have ${plural(reEntries, 're-entry', 're-entries')} left.`,
  ];
  return {
    headline: finish(event, best),
    detail: detail.filter(Boolean).join(' ') || null,
    offer: mayReEnter ? 're-enter' : watch,
  };
}

function finish(event: EventDetails, { place, seatWon, final, roundPlace }: Standing): string {
  if (seatWon) return 'You won a seat';
  if (place === null) return 'You are out';
  if (place === 1 && final && event.status !== 'cancelled') return 'You won';
  const verb = roundPlace && place < event.entries ? 'tied for' : 'finished';
  return `You ${verb} ${ordinal(place)} of ${formatCount(event.entries)}`;
}

function seatSentence(target: Listing, holdsTicket: boolean, settled: boolean): string {
  const { name, mine, status } = target;
  if (mine && mine !== 'removed' && status !== 'cancelled') {
    const entered = hasPlace(target) ? 'are entered' : 'played';
    return `You ${entered} in ${name}${holdsTicket ? ', and have a spare ticket in your wallet' : ''}.`;
  }
  if (holdsTicket) return `Your seat in ${name} is paid as a ticket, in your wallet.`;
  return settled
    ? `Your seat in ${name} was paid as a ticket, which you no longer hold.`
    : `Your seat in ${name} is on its way.`;
}

function winnings(event: EventDetails, entries: Standing[], holdsTicket: boolean): string | null {
  const target = entries.some((entry) => entry.seatWon) ? event.target : null;
  const cents = entries.reduce((sum, entry) => sum + entry.prizeCents, 0);
  const bountiesCents = entries.reduce((sum, entry) => sum + entry.bountiesCents, 0);
  const sentences = [
    target
      ? seatSentence(target, holdsTicket, event.settled)
      : cents > 0 && `Your prize is ${amountInWords(cents, event.recordedOnly)}.`,
    bountiesCents > 0 && `You won ${amountInWords(bountiesCents, event.recordedOnly)} in bounties.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
