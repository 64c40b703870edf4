import type { HoleCards } from '../../../engine/cards/card';
import type { Award } from '../../../engine/hand/events';
import { paidFrom, winningsOf } from '../../../engine/hand/follow';
import type { HandView, PlayerView } from '../../../engine/hand/view';
import type { HandRecord } from '../../../engine/history/record';
import type { SeenHand } from '../../../engine/history/seen';
import type { Chips, Seat } from '../../../engine/units';
import { holding } from './games';
import { buttonOf } from './heading';

const FOLDED_ON = {
  'pre-flop': 'before Flop',
  flop: 'on the Flop',
  turn: 'on the Turn',
  river: 'on the River',
};

export function summary(hand: SeenHand, end: HandView, nameAt: (seat: Seat) => string): string[] {
  const seats = end.players
    .map((player, index) => ({ player, cards: hand.cards[index] ?? null }))
    .sort((a, b) => a.player.seat - b.player.seat)
    .map(({ player, cards }) => {
      const who = `${nameAt(player.seat)}${position(hand.record, player.seat)}`;
      return `Seat ${player.seat}: ${who} ${outcome(hand.record, end, player, cards)}`;
    });
  const board = end.board.length > 0 ? [`Board ${bracketed(end.board)}`] : [];
  return ['*** SUMMARY ***', `${pots(end.awards)} | Rake 0`, ...board, ...seats];
}

export function bracketed(cards: readonly string[]): string {
  return `[${cards.join(' ')}]`;
}

/** Side pots are added together, since not every reader knows numbered ones. */
function pots(awards: readonly Award[]): string {
  const total = chipsIn(awards);
  const main = chipsIn(awards.slice(0, 1));
  if (awards.length === 1) return `Total pot ${total}`;
  return `Total pot ${total} Main pot ${main}. Side pot ${total - main}.`;
}

function chipsIn(awards: readonly Award[]): Chips {
  return awards.flatMap(paidFrom).reduce((sum, { chips }) => sum + chips, 0);
}

function position(record: HandRecord, seat: Seat): string {
  const { smallBlind, bigBlind } = record.setup.positions;
  if (seat === buttonOf(record)) return ' (button)';
  return seat === smallBlind ? ' (small blind)' : seat === bigBlind ? ' (big blind)' : '';
}

function outcome(
  record: HandRecord,
  end: HandView,
  { seat, status, mucked }: PlayerView,
  cards: HoleCards | null,
): string {
  if (status === 'folded') return folded(record, seat);
  const won = winningsOf(end.awards, seat);
  if (!record.events.some((event) => event.type === 'showdown')) return `collected (${won})`;
  if (mucked || !cards) return cards ? `mucked ${bracketed(cards)}` : 'mucked';
  const name = holding(end, cards);
  return `showed ${bracketed(cards)} and ${won > 0 ? `won (${won})` : 'lost'} with ${name}`;
}

function folded(record: HandRecord, seat: Seat): string {
  let street: keyof typeof FOLDED_ON = 'pre-flop';
  let hasBet = false;
  for (const event of record.events) {
    if (event.type === 'board') street = event.street;
    if (event.type === 'posted' && event.seat === seat) hasBet ||= event.post !== 'ante';
    if (event.type !== 'acted' || event.seat !== seat) continue;
    if (event.move === 'fold') break;
    hasBet = true;
  }
  return `folded ${FOLDED_ON[street]}${hasBet ? '' : " (didn't bet)"}`;
}
