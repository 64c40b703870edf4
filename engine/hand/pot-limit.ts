import type { Chips } from '../units';
import type { Hand, Player } from './hand';

/** TDA 56: the current bet, plus all that would be in the middle after the player's call. */
export function potSizedRaise(hand: Hand, player: Player): Chips {
  let pot = hand.currentBet - player.bet;
  for (const chips of hand.pots) pot += chips;
  for (const { bet } of hand.players) pot += bet;
  return hand.currentBet + pot + (hand.phase === 'pre-flop' ? unpostedBlinds(hand) : 0);
}

/** Before the flop, a short or dead blind counts in full. */
function unpostedBlinds({ setup: { positions, stakes }, players }: Hand): Chips {
  const shortOf = (seat: number, blind: Chips): Chips =>
    Math.max(0, blind - (players.find((player) => player.seat === seat)?.bet ?? 0));
  return shortOf(positions.smallBlind, stakes.small) + shortOf(positions.bigBlind, stakes.big);
}
