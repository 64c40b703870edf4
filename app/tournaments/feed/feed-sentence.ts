import type { FeedEvent, PauseReason } from '../../../engine/tournament/feed';
import type { PlayerRef } from '../../../engine/tournament/player';
import type { DealView } from '../../../engine/tournament/views/deal-view';
import { METHOD_PHRASES } from '../../deals/words';
import {
  amountInWords,
  creditsInWords,
  formatBlinds,
  formatChips,
  formatCredits,
  ordinal,
  plural,
  tableInWords,
  tableTitle,
} from '../../ui/format/numbers';
import { formatDuration } from '../../ui/format/time';
import { purchaseInWords } from '../purchase-words';
import { nightSentence } from './night-news';
import { stageSentence } from './stage-news';
import { levelTitle } from '../game-words';

/** Players stay apart from the words, so that a page can mark bots and link names. */
export type Sentence = (string | PlayerRef)[];

export const PAUSE_SENTENCES: Record<PauseReason, string> = {
  starting: 'Players are taking their seats.',
  recovering: 'The room is back, and play resumes in a moment.',
  downtime: 'Play is paused after an outage, until most players are back.',
  admin: 'Play is paused by the floor.',
  error: 'Play is paused by a fault, until an admin has looked.',
};

/** For an event that is under way and has no host just now. */
export const NO_DEALER = 'Waiting for the dealer. Play resumes by itself.';

export function feedSentence(event: FeedEvent): Sentence {
  switch (event.type) {
    case 'started':
      return [
        `Shuffle up and deal: ${plural(event.entries, 'entry', 'entries')} at ${plural(event.tables, 'table')}.`,
      ];
    case 'level':
      return [`${levelTitle(event)}: blinds are ${formatBlinds(event)}.`];
    case 'break-started':
      return [`A break of ${formatDuration(event.durationMs)} has begun.`];
    case 'break-ended':
      return ['The break is over.'];
    case 'late-entry':
      return [event.player, ` takes seat ${event.seat} at ${tableInWords(event.table)}.`];
    case 'registration-closed':
      return [
        `Registration has closed with ${plural(event.entries, 'entry', 'entries')}: ` +
          `${amountInWords(event.poolCents, event.recorded)} for ${plural(event.paidPlaces, 'paid place')}.`,
      ];
    case 'table-opened':
      return [`${tableTitle(event.table)} opens.`];
    case 'table-broken':
      return [`${tableTitle(event.table)} breaks.`];
    case 'moved': {
      const why = event.reason === 'balance' ? ', to balance the tables' : '';
      const route = `from ${tableInWords(event.from)} to ${tableInWords(event.to)}`;
      const within = `to seat ${event.seat} at ${tableInWords(event.to)}`;
      return [event.player, ` moves ${event.from === event.to ? within : route}${why}.`];
    }
    case 'bust-out':
      return [
        event.player,
        ` is out ${event.tied ? 'in a tie for' : 'in'} ${ordinal(event.place)} place`,
        ...(event.flight ? [` in flight ${event.flight}`] : []),
        ...(event.provisional && !event.flight ? [' (provisional)'] : []),
        ...(event.by.length > 0 ? [', knocked out by ', ...listed(event.by)] : []),
        ...(event.bountyCents ? [` for a bounty of ${formatCredits(event.bountyCents)}`] : []),
        '.',
      ];
    case 'chips-bought':
      return [event.player, ` ${purchaseInWords(event)}.`];
    case 'add-on-opened':
      return ['The add-on is on sale until the end of the break, when rebuys close too.'];
    case 'rebuys-closed':
      return [
        `Rebuys have closed after ${plural(event.rebuys, 'rebuy')}` +
          `${event.addOns > 0 ? ` and ${plural(event.addOns, 'add-on')}` : ''}, ` +
          `with ${amountInWords(event.poolCents, event.recorded)} in the pool.`,
      ];
    case 'removed':
      return [
        event.player,
        event.reason === 'no-show' ? ' never appeared and is refunded' : ' is disqualified',
        `: ${formatChips(event.chips)} chips leave play.`,
      ];
    case 'bubble':
      return [
        `The bubble: ${plural(event.playersLeft, 'player')} left, and the next one out ` +
          `misses ${event.forSeats ? 'a seat' : 'the money'}.`,
      ];
    case 'in-the-money':
      return [`The bubble has burst, with ${plural(event.playersLeft, 'player')} in the money.`];
    case 'final-table':
      return ['The final table is set: ', ...listed(event.players), '.'];
    case 'chop-talks':
      return ['Play stops while the final table talks about a deal.'];
    case 'chop-failed':
      return ['There is no deal, and play goes on.'];
    case 'chop-agreed':
      return agreed(event);
    case 'paused':
      return [PAUSE_SENTENCES[event.reason]];
    case 'resumed':
      return ['Play is under way.'];
    case 'announcement':
      return [`${event.by} announces: ${event.text}`];
    case 'admin-act':
      return [`${event.by} ${event.text}.`];
    case 'finished':
      return finished(event.winners, event.seats);
    case 'cancelled':
      return [
        event.reason === 'admin'
          ? 'The floor has cancelled the tournament. '
          : 'The tournament is cancelled, as too few entered. ',
        event.recorded
          ? 'No result is recorded.'
          : event.lessBounties
            ? 'Every flight is refunded, less the bounties that were won.'
            : event.refunded
              ? 'All credits that were paid are refunded.'
              : 'The prize pool is paid out.',
      ];
    case 'envelope-opened':
      return [
        ...listed(event.by),
        event.by.length > 1 ? ' share' : ' opens',
        ` an envelope of ${creditsInWords(event.cents)}`,
        ...(event.victim ? [' for knocking out ', event.victim, '.'] : [' for winning.']),
      ];
    case 'seats-drawn':
    case 'chips-counted':
    case 'undone':
    case 'outage':
      return nightSentence(event);
    default:
      return stageSentence(event);
  }
}

/** The sentence as plain text. */
export function feedText(event: FeedEvent): string {
  return feedSentence(event)
    .map((part) => (typeof part === 'string' ? part : part.name + (part.bot ? ' (bot)' : '')))
    .join('');
}

function agreed({
  method,
  playForCents,
  shares,
  recorded,
}: DealView & { recorded?: true }): Sentence {
  return [
    `A deal is agreed, ${METHOD_PHRASES[method]}: `,
    ...shares.flatMap(({ player, cents }, index) => [
      player,
      ` gets ${formatCredits(cents)}${index < shares.length - 1 ? '; ' : '.'}`,
    ]),
    ...(playForCents > 0 ? [` They play on for ${amountInWords(playForCents, recorded)}.`] : []),
  ];
}

function finished(winners: PlayerRef[], seats: number): Sentence {
  if (seats === 0) {
    return [...listed(winners), winners.length > 1 ? ' share the win.' : ' wins the tournament.'];
  }
  const others = seats > winners.length ? [plural(seats - winners.length, 'other')] : [];
  return [...listed([...winners, ...others]), seats === 1 ? ' wins the seat.' : ' win seats.'];
}

function listed(items: Sentence): Sentence {
  return items.flatMap((item, index) => {
    if (index === 0) return [item];
    return [index === items.length - 1 ? ' and ' : ', ', item];
  });
}
