import type { HoleCards } from '../../../engine/cards/card';
import type { Award, HandEvent } from '../../../engine/hand/events';
import { followHand, openingView, paidFrom } from '../../../engine/hand/follow';
import type { HandView } from '../../../engine/hand/view';
import type { Finish, HandDetails } from '../../../engine/history/details';
import { finalView, ownCards, type SeenHand } from '../../../engine/history/seen';
import type { Seat } from '../../../engine/units';
import { bountyOn, extraLines } from './extras';
import { holding, noLowLine } from './games';
import { heading, money } from './heading';
import { safeNames } from './names';
import { plainOrdinal } from './ordinal';
import { bracketed, summary } from './summary';

type NameAt = (seat: Seat) => string;

const POSTS = { ante: 'the ante', 'small-blind': 'small blind', 'big-blind': 'big blind' };

/** One hand as PokerStars writes a tournament's, with the blank lines that end it. */
export function writePokerStars(hand: SeenHand, details: HandDetails): string {
  const { record } = hand;
  const nameAt = safeNames(record.players);
  const end = finalView(record);
  const lines = [
    ...heading(record, details),
    ...record.setup.players
      .toSorted((a, b) => a.seat - b.seat)
      .map(
        ({ seat, stack }) =>
          `Seat ${seat}: ${nameAt(seat)} (${stack} in chips${bountyOn(record, seat)})`,
      ),
    ...betting(hand, nameAt),
    ...showdown(hand, end, nameAt),
    ...end.awards.toReversed().flatMap((award) => collected(award, end.awards.length, nameAt)),
    ...noLowLine(end),
    ...extraLines(record, nameAt),
    ...details.finishes.toSorted((a, b) => b.place - a.place).map((each) => finished(each, nameAt)),
    ...summary(hand, end, nameAt),
  ];
  return `${lines.join('\n')}\n\n\n\n`;
}

function betting(hand: SeenHand, nameAt: NameAt): string[] {
  let view = openingView(hand.record.setup);
  return hand.record.events.flatMap((event) => {
    const before = view;
    view = followHand(view, event);
    switch (event.type) {
      case 'posted':
        return `${nameAt(event.seat)}: posts ${POSTS[event.post]} ${event.chips}`;
      case 'dealt':
        return ['*** HOLE CARDS ***', ...dealtTo(hand, nameAt)];
      case 'acted':
        return `${nameAt(event.seat)}: ${move(event, before)}${event.allIn ? ' and is all-in' : ''}`;
      case 'returned':
        return `Uncalled bet (${event.chips}) returned to ${nameAt(event.seat)}`;
      case 'board': {
        const cards = [before.board, event.cards].filter((some) => some.length > 0);
        return `*** ${event.street.toUpperCase()} *** ${cards.map(bracketed).join(' ')}`;
      }
      default:
        return [];
    }
  });
}

function dealtTo(hand: SeenHand, nameAt: NameAt): string[] {
  const own = ownCards(hand);
  return hand.viewer !== null && own ? [`Dealt to ${nameAt(hand.viewer)} ${bracketed(own)}`] : [];
}

function move(event: Extract<HandEvent, { type: 'acted' }>, before: HandView): string {
  const highest = Math.max(...before.players.map(({ bet }) => bet));
  return {
    fold: 'folds',
    check: 'checks',
    call: `calls ${event.chips}`,
    bet: `bets ${event.chips}`,
    raise: `raises ${event.bet - highest} to ${event.bet}`,
  }[event.move];
}

/** The format tells of every show after the river, even of those before an all-in run-out. */
function showdown({ record }: SeenHand, end: HandView, nameAt: NameAt): string[] {
  const shows = (cards: HoleCards): string => `shows ${bracketed(cards)} (${holding(end, cards)})`;
  const lines = record.events.flatMap((event) => {
    if (event.type === 'shown') return `${nameAt(event.seat)}: ${shows(event.cards)}`;
    return event.type === 'mucked' ? `${nameAt(event.seat)}: mucks hand` : [];
  });
  const contested = record.events.some((event) => event.type === 'showdown');
  return contested ? ['*** SHOW DOWN ***', ...lines] : lines;
}

function collected(award: Award, potCount: number, nameAt: NameAt): string[] {
  const { pot } = award;
  const which = potCount === 1 ? 'pot' : pot === 0 ? 'main pot' : 'side pot';
  return paidFrom(award).map(
    ({ seat, chips }) => `${nameAt(seat)} collected ${chips} from ${which}`,
  );
}

function finished({ seat, place, prizeCents }: Finish, nameAt: NameAt): string {
  const prize = money(prizeCents);
  if (place === 1) {
    return `${nameAt(seat)} wins the tournament${prizeCents > 0 ? ` and receives ${prize}` : ''} - congratulations!`;
  }
  const received = prizeCents > 0 ? ` and received ${prize}.` : '';
  return `${nameAt(seat)} finished the tournament in ${plainOrdinal(place)} place${received}`;
}
