import type { Random } from '../../../../engine/cards/random';
import { DEAL_METHODS } from '../../../../engine/prizes/deal';
import { takeDealCommand, type DealCommand } from '../../../../engine/tournament/deals/commands';
import { viewDealStage } from '../../../../engine/tournament/deals/view';
import type { Entry } from '../../../../engine/tournament/entry';
import type { TalksView } from '../../../../engine/tournament/views/deal-view';
import type { Recorder } from './recorder';

/** A second of a connected player's thoughts about a deal. Some commands are late, or not allowed. */
export function bargain(recorder: Recorder, { playerId }: Entry, random: Random): void {
  const chop = viewDealStage(recorder.t);
  if (!chop || chop.stage === 'agreed') return;
  const command: DealCommand | null =
    chop.stage === 'talks'
      ? answer(chop, random)
      : random.below(4) === 0
        ? { type: 'chop-ask', round: chop.round, wanted: random.below(10) > 0 }
        : null;
  if (!command) return;
  if (random.below(20) === 0) command.round--;
  recorder.run({ type: 'chop', playerId, command }, (t) => takeDealCommand(t, playerId, command));
}

function answer(talks: TalksView, random: Random): DealCommand | null {
  const { round, offer, shares, mostToPlayForCents: most } = talks;
  // In some talks the table falls silent, and time runs out.
  if ((round + offer) % 7 === 0) return null;
  const roll = random.below(12 * shares.length);
  if (roll === 0) return { type: 'chop-refuse', round };
  if (roll === 1) return { type: 'chop-accept', round, offer: offer - 1 };
  if (roll < 6) {
    const playForCents = [0, most, most + 1, random.below(most + 1)][random.below(4)];
    const method = DEAL_METHODS[random.below(DEAL_METHODS.length)];
    return { type: 'chop-propose', round, offer, method, playForCents };
  }
  return roll % 2 === 0 ? { type: 'chop-accept', round, offer } : null;
}
