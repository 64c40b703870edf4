import type { Chips } from '../units';
import type { Player } from './hand';
import { PLAYER_CHART, transition } from './statecharts';

/** Takes up to `wanted` from the player's stack, and says how much that was. */
export function takeChips(player: Player, wanted: Chips): Chips {
  const chips = Math.min(wanted, player.stack);
  player.stack -= chips;
  if (chips > 0 && player.stack === 0) {
    player.status = transition(PLAYER_CHART, player.status, 'last-chip-in');
  }
  return chips;
}

export function placeBet(player: Player, wanted: Chips): Chips {
  const chips = takeChips(player, wanted);
  player.bet += chips;
  player.committed += chips;
  return chips;
}

export function giveChips(player: Player, chips: Chips): void {
  player.stack += chips;
  if (chips > 0 && player.status === 'all-in') {
    player.status = transition(PLAYER_CHART, player.status, 'chips-back');
  }
}
