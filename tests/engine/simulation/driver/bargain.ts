import type { Random } from '../../../../engine/cards/random';
import { CHOP_METHODS } from '../../../../engine/prizes/chop';
import { playChop, type ChopCommand } from '../../../../engine/tournament/chop/commands';
import { viewChopStage, type TalksView } from '../../../../engine/tournament/chop/view';
import type { Entry } from '../../../../engine/tournament/entry';
import type { Recorder } from './recorder';

/** A second of a connected player's thoughts about a deal. Some commands are late, or not allowed. */
export function bargain(recorder: Recorder, { playerId }: Entry, random: Random): void {
  const chop = viewChopStage(recorder.t);
  if (!chop || chop.stage === 'agreed') return;
  const command: ChopCommand | null =
    chop.stage === 'talks'
      ? answer(chop, random)
      : random.below(4) === 0
        ? { type: 'chop-ask', round: chop.round, wanted: random.below(10) > 0 }
        : null;
  if (!command) return;
  if (random.below(20) === 0) command.round--;
  recorder.run({ type: 'chop', playerId, command }, (t) => playChop(t, playerId, command));
}

function answer(talks: TalksView, random: Random): ChopCommand | null {
  const { round, offer, shares, mostToPlayForCents: most } = talks;
  // In some talks the table falls silent, and time runs out.
  if ((round + offer) % 7 === 0) return null;
  const roll = random.below(12 * shares.length);
  if (roll === 0) return { type: 'chop-refuse', round };
  if (roll === 1) return { type: 'chop-accept', round, offer: offer - 1 };
  if (roll < 6) {
    const playForCents = [0, most, most + 1, random.below(most + 1)][random.below(4)];
    const method = CHOP_METHODS[random.below(CHOP_METHODS.length)];
    return { type: 'chop-propose', round, offer, method, playForCents };
  }
  return roll % 2 === 0 ? { type: 'chop-accept', round, offer } : null;
}
