import { isDeepStrictEqual } from 'node:util';
import { naiveDeal, naiveOmahaHigh, naiveOmahaLow } from '../../cards/naive-omaha';
import { demand, eventOf, type Checker } from './room';

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

/** Each hand is of its level's game, and a mixed event tells of each change. */
export const games: Checker = (room) => {
  const { game, rotation } = room.rules;
  let due: string = game;
  return (line) => {
    const level = eventOf(line, 'level');
    if (level && game === 'mixed') {
      due = rotation[(level.level - 1) % rotation.length];
      demand(level.game === due, 'a level’s game is not in the feed');
    }
    const setup = eventOf(line, 'hand-started')?.setup;
    if (setup) demand((setup.game ?? 'holdem') === due, 'a hand is not of its level’s game');
  };
};

/** In Omaha each player is offered a raise of the pot, and nobody bets more. */
export const potLimit: Checker = (room) => {
  const streets = new Map<number, { bets: Map<number, number>; preFlop: boolean }>();
  return (line) => {
    if (line.kind !== 'table') return;
    const { event } = line;
    if (event.type === 'hand-started' || event.type === 'board') {
      streets.set(line.table, { bets: new Map(), preFlop: event.type === 'hand-started' });
    }
    const { hand } = room.tableOf(line);
    if (!hand?.setup.game) return;
    const { bets, preFlop } = streets.get(line.table);
    const betOf = (seat: number) => bets.get(seat) ?? 0;

    function largest(seat: number): number {
      const { players, positions, stakes } = hand.setup;
      const blinds = [
        [positions.smallBlind, stakes.small],
        [positions.bigBlind, stakes.big],
      ];
      const unposted = preFlop ? blinds.map(([at, blind]) => Math.max(0, blind - betOf(at))) : [];
      const middle = sum(players.map(({ stack }) => stack)) - sum([...hand.stacks.values()]);
      const bet = Math.max(preFlop ? stakes.big : 0, ...bets.values());
      const pot = middle + sum(unposted) + bet - betOf(seat);
      return Math.min(bet + pot, betOf(seat) + hand.stacks.get(seat));
    }

    if (event.type === 'turn' && event.turn.legal.raise) {
      const { seat, raise } = event.turn.legal;
      demand(raise.max === largest(seat), 'the largest raise is not the pot');
    }
    if (event.type === 'acted') {
      demand(event.bet <= largest(event.seat), 'a bet is over the pot limit');
      bets.set(event.seat, event.bet);
    }
    if (event.type === 'posted' && event.post !== 'ante') bets.set(event.seat, event.chips);
  };
};

/** Each Omaha pot, or half of one, goes to the best of all its contenders' hands, mucked ones too. */
export const omahaPots: Checker = (room) => {
  const decks = new Map<number, string[]>();
  return (line) => {
    if (line.kind === 'deck') decks.set(line.hand, line.deck);
    const awards = eventOf(line, 'awarded')?.awards;
    const hand = awards && room.tableOf(line).hand;
    if (!hand?.setup.game || awards[0].contenders.length === 1) return;

    const { players, game } = hand.setup;
    const { holes, board } = naiveDeal(decks.get(hand.number), players.length, game);
    const scoresBy = (score: typeof naiveOmahaHigh) =>
      new Map(
        awards[0].contenders.map((seat) => {
          return [seat, score(holes[players.findIndex((each) => each.seat === seat)], board)];
        }),
      );
    const [highs, lows] = [naiveOmahaHigh, game === 'omaha_hi_lo' ? naiveOmahaLow : () => 0].map(
      scoresBy,
    );

    for (const { contenders, winners, lowWinners = [] } of awards) {
      const chips = sum([...winners, ...lowWinners].map((won) => won.chips));
      const halved = contenders.length > 1 && contenders.some((seat) => lows.get(seat) > 0);
      const lowHalf = halved ? Math.floor(chips / 2) : 0;
      const isRight = (paid: typeof winners, scores: Map<number, number>, half: number) => {
        const best = Math.max(...contenders.map((seat) => scores.get(seat)));
        const tied = contenders.filter((seat) => scores.get(seat) === best);
        const due = tied.map((seat, nth) => [seat, Math.ceil((half - nth) / tied.length)]);
        const told = paid.map((won) => [won.seat, won.chips]);
        return isDeepStrictEqual(
          told,
          due.filter(([, share]) => share > 0),
        );
      };
      demand(isRight(lowWinners, lows, lowHalf), 'the low half went wrong');
      demand(isRight(winners, highs, chips - lowHalf), 'the high hand was paid wrong');
    }
  };
};
