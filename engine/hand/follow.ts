import { must } from '../invariant';
import type { Chips, Seat } from '../units';
import type { Award, HandEvent, Winner } from './events';
import type { HandSetup } from './hand';
import type { HandView, PlayerView } from './view';

/** A hand as it looks before its first event. */
export function openingView({ game, players, positions, stakes }: HandSetup): HandView {
  return {
    game,
    phase: 'deal',
    positions,
    stakes,
    players: players.map(({ seat, stack }) => ({
      seat,
      status: 'active',
      stack,
      bet: 0,
      lastMove: null,
      cards: null,
      shown: false,
      mucked: false,
    })),
    board: [],
    pots: [],
    awards: [],
  };
}

/** The view after one more event. Following every event gives the same view as `viewHand`. */
export function followHand(view: HandView, event: HandEvent): HandView {
  switch (event.type) {
    case 'posted': {
      const isAnte = event.post === 'ante';
      const posted = withPlayer(view, event.seat, (player) => ({
        ...withStack(player, player.stack - event.chips),
        bet: isAnte ? player.bet : player.bet + event.chips,
      }));
      return isAnte ? { ...posted, pots: [(view.pots[0] ?? 0) + event.chips] } : posted;
    }
    case 'dealt':
      return { ...view, phase: 'pre-flop' };
    case 'acted':
      return withPlayer(view, event.seat, (player) =>
        event.move === 'fold'
          ? { ...player, status: 'folded', lastMove: 'fold' }
          : {
              ...withStack(player, player.stack - event.chips),
              bet: event.bet,
              lastMove: event.move,
            },
      );
    case 'returned': {
      const { bet } = must(view.players.find((player) => player.seat === event.seat));
      // The part of an ante that no opponent could match comes back out of the pot.
      const ante = Math.max(0, event.chips - bet);
      const returned = withPlayer(view, event.seat, (player) => ({
        ...withStack(player, player.stack + event.chips),
        bet: bet + ante - event.chips,
      }));
      return ante > 0 ? { ...returned, pots: [must(view.pots[0]) - ante] } : returned;
    }
    case 'collected':
      return { ...view, pots: event.pots, players: view.players.map((p) => ({ ...p, bet: 0 })) };
    case 'board':
      return {
        ...view,
        phase: event.street,
        board: [...view.board, ...event.cards],
        players: view.players.map((player) => ({ ...player, lastMove: null })),
      };
    case 'showdown':
      return { ...view, phase: 'showdown' };
    case 'shown':
      return withPlayer(view, event.seat, (p) => ({ ...p, cards: event.cards, shown: true }));
    case 'mucked':
      return withPlayer(view, event.seat, (player) => ({ ...player, mucked: true }));
    case 'awarded':
      return {
        ...view,
        phase: 'cleanup',
        pots: [],
        awards: event.awards,
        players: view.players.map((player) => paid(player, winningsOf(event.awards, player.seat))),
      };
  }
}

/** All the chips that are neither in a stack nor awarded: the pots and this street's bets. */
export function totalPot(view: HandView): Chips {
  const bets = view.players.reduce((sum, player) => sum + player.bet, 0);
  return view.pots.reduce((sum, chips) => sum + chips, bets);
}

/** Everybody who is paid from the pot, the high half first. One who wins both is there twice. */
export function paidFrom({ winners, lowWinners = [] }: Award): Winner[] {
  return [...winners, ...lowWinners];
}

export function winningsOf(awards: readonly Award[], seat: Seat): Chips {
  return awards
    .flatMap(paidFrom)
    .reduce((sum, winner) => (winner.seat === seat ? sum + winner.chips : sum), 0);
}

function withPlayer(view: HandView, seat: Seat, change: (p: PlayerView) => PlayerView): HandView {
  const players = view.players.map((player) => (player.seat === seat ? change(player) : player));
  return { ...view, players };
}

function withStack(player: PlayerView, stack: Chips): PlayerView {
  return { ...player, stack, status: stack === 0 ? 'all-in' : 'active' };
}

function paid(player: PlayerView, chips: Chips): PlayerView {
  if (chips > 0) return withStack(player, player.stack + chips);
  return player.stack === 0 ? { ...player, status: 'busted' } : player;
}
