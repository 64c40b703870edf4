import type { Card } from '../../../engine/cards/card';
import type { Award, HandEvent, Winner } from '../../../engine/hand/events';
import type { Street } from '../../../engine/hand/statecharts';
import type { TableEvent } from '../../../engine/tournament/views/table-view';
import type { Seat } from '../../../engine/units';
import { purchaseInWords } from '../../tournaments/purchase-words';
import { formatChips, formatCredits } from '../../ui/format/numbers';
import { fractionOf } from '../felt/halves';

/** One thing that the dealer says. Its cards follow the text, as pictures or as words. */
export interface Remark {
  text: string;
  cards?: readonly Card[];
  /** Set on the remark that opens a hand. */
  hand?: number;
}

type NameOf = (seat: Seat) => string;

const STREETS: Record<Street, string> = {
  'pre-flop': 'Pre-flop',
  flop: 'Flop',
  turn: 'Turn',
  river: 'River',
};

export function handHeading(hand: number): Remark {
  return { text: `Hand ${formatChips(hand)}`, hand };
}

export function narrate(event: TableEvent, nameOf: NameOf): Remark[] {
  switch (event.type) {
    case 'hand-started':
      return [handHeading(event.hand)];
    case 'posted': {
      if (event.post === 'ante') return [];
      const blind = event.post.replace('-', ' ');
      return [{ text: `${nameOf(event.seat)} posts the ${blind}, ${formatChips(event.chips)}` }];
    }
    case 'acted':
      return [{ text: `${nameOf(event.seat)} ${deed(event)}${event.allIn ? ', all-in' : ''}` }];
    case 'returned':
      return [{ text: `${nameOf(event.seat)} takes back ${formatChips(event.chips)}, uncalled` }];
    case 'board':
      return [{ text: `${STREETS[event.street]}:`, cards: event.cards }];
    case 'shown':
      return [{ text: `${nameOf(event.seat)} shows`, cards: event.cards }];
    case 'mucked':
      return [{ text: `${nameOf(event.seat)} mucks` }];
    case 'awarded':
      return event.awards.flatMap((award) => winnings(award, event.awards.length, nameOf));
    case 'hand-ended':
      return event.voided ? [{ text: 'The hand is void, and all bets go back' }] : [];
    case 'chips-added':
      return [{ text: `${nameOf(event.seat)} ${purchaseInWords(event)}` }];
    case 'bounty-won': {
      const won = formatCredits(event.paidCents);
      return [
        { text: `${nameOf(event.seat)} collects ${won} for knocking out ${nameOf(event.from)}` },
      ];
    }
    case 'sat-down':
      return [{ text: `${event.occupant.name} takes seat ${event.occupant.seat}` }];
    case 'stood-up':
      return [{ text: `${nameOf(event.seat)} leaves the table` }];
    default:
      return [];
  }
}

function deed({ move, chips, bet }: Extract<HandEvent, { type: 'acted' }>): string {
  switch (move) {
    case 'fold':
      return 'folds';
    case 'check':
      return 'checks';
    case 'call':
      return `calls ${formatChips(chips)}`;
    case 'bet':
      return `bets ${formatChips(bet)}`;
    case 'raise':
      return `raises to ${formatChips(bet)}`;
  }
}

function winnings({ pot, winners, lowWinners }: Award, pots: number, nameOf: NameOf): Remark[] {
  const potName = pot === 0 ? 'the main pot' : `side pot ${pot}`;
  const told = (paid: Winner[], from: string): Remark[] =>
    paid.map(({ seat, chips, hand }) => ({
      text: `${nameOf(seat)} wins ${chips === 0 && !from ? 'the hand' : formatChips(chips)}${from}${hand ? ` with ${hand.name}` : ''}`,
    }));
  if (!lowWinners) return told(winners, pots === 1 ? '' : ` from ${potName}`);

  const half = (paid: Winner[], side: string): Remark[] =>
    told(paid, `, ${fractionOf(paid.length)} of ${pots === 1 ? 'the pot' : potName} for ${side},`);
  return [...half(winners, 'high'), ...half(lowWinners, 'low')];
}
