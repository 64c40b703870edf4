import type { Deck } from '../../../engine/cards/deck';
import type { HandEvent } from '../../../engine/hand/events';
import type { HandSetup } from '../../../engine/hand/hand';
import { naiveDeal, naiveOmahaHigh, naiveOmahaLow } from '../cards/naive-omaha';
import { naiveScore } from '../cards/naive-ranking';

/**
 * The finishing stacks, worked out one chip at a time from what each player put in. It reads only
 * the posts and actions, and none of the engine's pots, returns or awards.
 */
export function naiveStacks(setup: HandSetup, deck: Deck, events: readonly HandEvent[]): number[] {
  const { holes, board } = naiveDeal(deck, setup.players.length, setup.game);
  const players = setup.players.map(({ seat, stack }, index) => {
    const hole = holes[index];
    const score = setup.game ? naiveOmahaHigh(hole, board) : naiveScore([...hole, ...board]);
    const low = setup.game === 'omaha_hi_lo' ? naiveOmahaLow(hole, board) : 0;
    return { seat, stack, score, low, putIn: 0, folded: false };
  });

  /** Each chip, as the list of players who may win it. */
  const chips: (typeof players)[] = [];
  let deadChips = 0;
  for (const event of events) {
    if (event.type !== 'posted' && event.type !== 'acted') continue;
    const player = players.find(({ seat }) => seat === event.seat);
    player.stack -= event.chips;
    player.folded ||= event.move === 'fold';
    if (event.post === 'ante' && setup.stakes.anteKind === 'big-blind') deadChips += event.chips;
    else player.putIn += event.chips;
  }

  const stillIn = players.filter(({ folded }) => !folded);
  for (let chip = 0; chip < deadChips; chip++) chips.push(stillIn);
  for (const player of players) {
    for (let nth = 1; nth <= player.putIn; nth++)
      chips.push(stillIn.filter(({ putIn }) => putIn >= nth));
  }

  // Chips with the same claimants are one pot, dealt round its winners from the button's left.
  const dealt = new Map<string, number>();
  for (const claimants of chips) {
    const pot = claimants.map(({ seat }) => seat).join();
    const nth = dealt.get(pot) ?? 0;
    // Where there is a low, every second chip is its.
    const halved = claimants.some(({ low }) => low > 0);
    const half = halved && nth % 2 === 1 ? 'low' : 'score';
    const best = Math.max(...claimants.map((claimant) => claimant[half]));
    const winners = claimants.filter((claimant) => claimant[half] === best);
    winners[(halved ? Math.floor(nth / 2) : nth) % winners.length].stack++;
    dealt.set(pot, nth + 1);
  }
  return players.map(({ stack }) => stack);
}
