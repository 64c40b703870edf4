import { holeCardsAt, type Deck } from '../cards/deck';
import { gameRulesOf, type GameRules } from '../cards/games';
import { invariant, must } from '../invariant';
import type { Chips } from '../units';
import { placeBet, takeChips } from './chips';
import { MAX_SEATS, MIN_SEATS, type Hand, type HandSetup, type Player } from './hand';
import { awardPots, showOrMuck } from './showdown';
import { HAND_CHART, transition, type Street } from './statecharts';
import { passTurn } from './turns';

const BOARD_CARDS = 5;

/** Posts the antes and blinds and deals the hole cards. */
export function startHand(setup: HandSetup, deck: Deck): Hand {
  const count = setup.players.length;
  invariant(count >= MIN_SEATS && count <= MAX_SEATS, 'a hand has 2 to 10 players');
  const game = gameRulesOf(setup);
  invariant(deck.length >= game.holeCards * count + BOARD_CARDS, 'the deck is too short');
  const players = dealIn(setup, deck, game);
  const hand: Hand = {
    setup,
    game,
    deck,
    players,
    board: [],
    events: [],
    steps: [],
    phase: transition(HAND_CHART, 'waiting', 'start'),
    stillIn: players.slice(),
    toAct: null,
    legal: null,
    currentBet: setup.stakes.big,
    fullRaise: setup.stakes.big,
    aggressor: null,
    deadChips: 0,
    pots: [],
    runningOut: false,
    awards: [],
  };

  const bigBlind = hand.players.findIndex(({ seat }) => seat === setup.positions.bigBlind);
  postForcedBets(hand, must(hand.players[bigBlind], 'the big blind is not dealt in'));
  hand.events.push({ type: 'dealt' });
  hand.phase = transition(HAND_CHART, hand.phase, 'cards-dealt');
  passTurn(hand, bigBlind + 1);
  return hand;
}

function dealIn(setup: HandSetup, deck: Deck, { holeCards }: GameRules): Player[] {
  const players: Player[] = [];
  for (const { seat, stack } of setup.players) {
    invariant(Number.isSafeInteger(stack) && stack > 0, 'a player is dealt in with no chips');
    players.push({
      seat,
      cards: holeCardsAt(deck, players.length, setup.players.length, holeCards),
      status: 'active',
      stack,
      bet: 0,
      committed: 0,
      actedAt: null,
      lastMove: null,
      shown: false,
      mucked: false,
    });
  }
  return players;
}

/** Antes from each player come before the blinds; a big-blind ante comes after (TDA RP-11). */
function postForcedBets(hand: Hand, bigBlind: Player): void {
  const { small, big, ante, anteKind } = hand.setup.stakes;
  if (ante > 0 && anteKind === 'each') {
    for (const player of hand.players) player.committed += postAnte(hand, player, ante);
  }
  const smallBlind = hand.players.find(({ seat }) => seat === hand.setup.positions.smallBlind);
  if (smallBlind) postBlind(hand, smallBlind, 'small-blind', small);
  postBlind(hand, bigBlind, 'big-blind', big);
  if (anteKind === 'big-blind') hand.deadChips = postAnte(hand, bigBlind, ante);
}

function postAnte(hand: Hand, player: Player, ante: Chips): Chips {
  const chips = takeChips(player, ante);
  if (chips === 0) return 0;
  hand.pots[0] = (hand.pots[0] ?? 0) + chips;
  hand.events.push({ type: 'posted', seat: player.seat, post: 'ante', chips });
  return chips;
}

function postBlind(
  hand: Hand,
  player: Player,
  post: 'small-blind' | 'big-blind',
  blind: Chips,
): void {
  const chips = placeBet(player, blind);
  if (chips > 0) hand.events.push({ type: 'posted', seat: player.seat, post, chips });
}

/** The pots have been awarded. */
export function isDecided(hand: Hand): boolean {
  return hand.phase === 'cleanup' || hand.phase === 'waiting';
}

/** It is nobody's turn, and the hand goes on with `proceed`. */
export function awaitsDealer(hand: Hand): boolean {
  return hand.toAct === null && !isDecided(hand);
}

/**
 * The dealer's next move: a street, the showdown, or awarding the pots. Each is a call of its own
 * so that a live table can pause between them.
 */
export function proceed(hand: Hand): void {
  invariant(awaitsDealer(hand), 'the dealer moved out of turn');
  hand.steps.push('proceed');
  if (hand.phase === 'showdown') {
    awardPots(hand);
    hand.phase = transition(HAND_CHART, hand.phase, 'pots-awarded');
    return;
  }
  const trigger = hand.runningOut ? 'all-in-run-out' : 'betting-closed';
  hand.phase = transition(HAND_CHART, hand.phase, trigger);
  if (hand.phase === 'showdown') {
    hand.events.push({ type: 'showdown' });
    if (!hand.runningOut) showOrMuck(hand);
  } else dealStreet(hand, hand.phase as Street);
}

function dealStreet(hand: Hand, street: Street): void {
  const next = hand.game.holeCards * hand.players.length + hand.board.length;
  const cards = hand.deck.slice(next, next + (street === 'flop' ? 3 : 1));
  for (const card of cards) hand.board.push(card);
  hand.events.push({ type: 'board', street, cards });
  hand.aggressor = null;
  for (const player of hand.players) player.lastMove = null;
  if (!hand.runningOut) passTurn(hand, 0);
}

/** Ends the time in which players may still show their cards. */
export function clearTable(hand: Hand): void {
  hand.phase = transition(HAND_CHART, hand.phase, 'table-cleared');
}
