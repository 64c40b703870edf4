import type { Deck } from '../../../engine/cards/deck';
import type { HandEvent } from '../../../engine/hand/events';
import type { HandSetup } from '../../../engine/hand/hand';
import { naiveScore } from '../cards/naive-ranking';

/**
 * The finishing stacks, worked out one chip at a time from what each player put in. It reads only
 * the posts and actions, and none of the engine's pots, returns or awards.
 */
export function naiveStacks(setup: HandSetup, deck: Deck, events: readonly HandEvent[]): number[] {
  const count = setup.players.length;
  const board = deck.slice(2 * count, 2 * count + 5);
  const players = setup.players.map(({ seat, stack }, index) => {
    const score = naiveScore([deck[index], deck[count + index], ...board]);
    return { seat, stack, score, putIn: 0, folded: false };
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
    const best = Math.max(...claimants.map(({ score }) => score));
    const winners = claimants.filter(({ score }) => score === best);
    const nth = dealt.get(pot) ?? 0;
    winners[nth % winners.length].stack++;
    dealt.set(pot, nth + 1);
  }
  return players.map(({ stack }) => stack);
}
