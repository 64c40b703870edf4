import { deckDepth, holeCardsAt, type Decks } from '../cards/deck';
import type { HandLine } from './lines';

const BOARD_SIZES = [0, 3, 4, 5];

/** Every way in which a recorded hand is not what its deck deals. */
export function handFaults(line: HandLine, decks: Decks): string[] {
  const { seats, board } = line;
  // The cards tell the game: once any seat has four, every seat must.
  const holeCards = seats.some(({ dealt }) => dealt.length === 8) ? 4 : 2;
  const deck = decks(line.table, line.hand, deckDepth(holeCards));
  const faults: string[] = [];
  if (!isClockwise(line)) faults.push('the cards were not dealt clockwise from the button’s left');

  seats.forEach(({ seat, dealt, shown }, index) => {
    const due = holeCardsAt(deck, index, seats.length, holeCards).join('');
    if (dealt !== due) {
      faults.push(`seat ${seat} was dealt ${dealt || 'nothing'}, but the deck gives ${due}`);
    }
    if (shown && shown !== due) {
      faults.push(`seat ${seat} showed ${shown}, but the deck gives ${due}`);
    }
  });

  const boardAt = holeCards * seats.length;
  const dueBoard = deck.slice(boardAt, boardAt + board.length / 2).join('');
  if (board !== dueBoard) faults.push(`the board was ${board}, but the deck gives ${dueBoard}`);
  else if (!BOARD_SIZES.includes(board.length / 2)) faults.push('the flop is short of a card');
  return faults;
}

/** Any other order would let a dealer choose who gets which cards of an honest deck. */
function isClockwise({ seats, button }: HandLine): boolean {
  const turns = seats.map(({ seat }) => (seat > button ? seat : seat + 10));
  return turns.every((turn, index) => turn > (turns[index - 1] ?? 0));
}
