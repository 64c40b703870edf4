import { isDeepStrictEqual } from 'node:util';
import { naiveDeal } from '../../cards/naive-omaha';
import { demand, type Checker } from './room';

/** Following a table's events gives its snapshot. */
export const following: Checker = () => (line) => {
  if (line.kind !== 'view') return;
  demand(isDeepStrictEqual(line.followed, line.snapshot), 'the events do not give the snapshot');
};

/** What was stored from the reported changes alone is the whole event. */
export const restoring: Checker = () => (line) => {
  if (line.kind !== 'restored') return;
  demand(isDeepStrictEqual(line.before, line.after), 'the event came back changed');
};

/** No event or view holds a card, in any field, that its viewer may not see. */
export const secrets: Checker = (room) => {
  const decks = new Map<number, string[]>();
  const felts = new Map<number, { faceUp: string[]; folded: Set<number>; dealt: number }>();
  const dealOf = ({ number, setup }) =>
    naiveDeal(decks.get(number), setup.players.length, setup.game);
  const cardsIn = (value: unknown) => JSON.stringify(value).match(/(?<=")[2-9TJQKA][shdc](?=")/g);

  function holeCards(table: number, seat: number | undefined): string[] {
    const hand = room.tables.get(table)?.hand;
    const index = hand?.setup.players.findIndex((player) => player.seat === seat) ?? -1;
    if (index < 0) return [];
    return dealOf(hand).holes[index];
  }

  function demandOnly(table: number, value: unknown, own: string[]): void {
    for (const card of cardsIn(value) ?? []) {
      demand(own.includes(card) || felts.get(table)?.faceUp.includes(card), `${card} was leaked`);
    }
  }

  return (line) => {
    if (line.kind === 'deck') decks.set(line.hand, line.deck);
    if (line.kind === 'view') {
      const { number } = line.snapshot;
      const at = room.players.get(line.viewer)?.at;
      demandOnly(number, line.snapshot, holeCards(number, at?.table === number ? at.seat : 0));
    }
    if (line.kind !== 'table') return;

    const { table, event } = line;
    if (event.type === 'hand-started' || event.type === 'hand-ended') {
      felts.set(table, { faceUp: [], folded: new Set(), dealt: 0 });
    }
    const felt = felts.get(table);
    const { hand, seats } = room.tableOf(line);
    if (event.type === 'acted' && event.move === 'fold') felt.folded.add(event.seat);
    if (event.type === 'board') {
      const { board } = dealOf(hand);
      felt.dealt = felt.dealt === 0 ? 3 : felt.dealt + 1;
      felt.faceUp.push(...board.slice(0, felt.dealt));
    }
    if (event.type === 'shown') {
      const { step } = room;
      const chosen = step.type === 'show' && step.playerId === seats.get(event.seat).playerId;
      const contested = !felt.folded.has(event.seat) && hand.stacks.size - felt.folded.size > 1;
      demand(chosen || contested, 'cards were turned up against the will of their owner');
      felt.faceUp.push(...holeCards(table, event.seat));
    }
    demandOnly(table, event, []);
  };
};
