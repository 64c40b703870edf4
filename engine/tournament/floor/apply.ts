import { formatCredits } from '../../credits';
import { durationMs } from '../../structures/structure';
import { MINUTE_MS } from '../../units';
import { setLevel } from '../clock/blinds';
import { isPausedByError, pause, resume } from '../clock/pause';
import { endDecidedHands } from '../clock/time';
import type { Entrant } from '../entry';
import { afterHand } from '../hands/between-hands';
import { dismiss, playingEntry } from '../hands/presence';
import { watchBubble } from '../results/bubble';
import { cancelAndPay, cancelAndRefund } from '../results/cancel';
import { seatLateEntries } from '../tables/seating';
import { tellMilestone, type Tournament } from '../tournament';
import type { FloorCommand, FloorRefusal } from './commands';

/** Far past the last level of any structure, where the blinds have long stopped rising. */
const MAX_LEVEL = 1000;

/**
 * Carries out an admin's command, which the feed then shows under their name. To cancel, the
 * caller must first stop new entries, and pass those that have no seat yet.
 */
export function applyFloorCommand(
  t: Tournament,
  by: string,
  command: FloorCommand,
  unseated: readonly Entrant[] = [],
): FloorRefusal | null {
  // An error may have stopped the prizes of an event whose play is over.
  const isOver = t.progress.outcome && !(command.type === 'resume' && isPausedByError(t));
  const refusal = isOver ? 'event-over' : refusalOf(t, command);
  if (refusal) return refusal;
  const { progress } = t;
  const note = (text: string): void => tellMilestone(t, { type: 'admin-act', by, text });

  switch (command.type) {
    case 'pause':
      note('paused play');
      pause(t, 'admin');
      endDecidedHands(t);
      break;
    case 'resume':
      note('resumed play');
      resume(t);
      break;
    case 'set-level':
      note(command.level === progress.level ? 'changed the level’s time' : 'changed the level');
      if (command.level !== progress.level) setLevel(t, command.level);
      progress.levelEndsAt = progress.levelClock + (command.remainingMs ?? durationMs(t.level));
      break;
    case 'extend-late-registration':
      note(`extended late registration by ${Math.round(command.byMs / MINUTE_MS)} min`);
      progress.lateRegistrationEndsAt += command.byMs;
      break;
    case 'raise-guarantee':
      note(`raised the guarantee to ${formatCredits(command.toCents)}`);
      t.rules = { ...t.rules, guaranteeCents: command.toCents };
      // A satellite may now have more seats, and so be on the bubble.
      watchBubble(t);
      break;
    case 'announce':
      tellMilestone(t, { type: 'announcement', by, text: command.text });
      break;
    case 'note':
      note(command.text);
      break;
    case 'disqualify':
      disqualify(t, command.playerId, note);
      break;
    case 'cancel':
      note('cancelled the event');
      seatLateEntries(t, unseated);
      if (command.refund) cancelAndRefund(t, 'admin');
      else cancelAndPay(t);
  }
  return null;
}

function refusalOf(t: Tournament, command: FloorCommand): FloorRefusal | null {
  const { pause: held, registration, prizesPaid } = t.progress;
  switch (command.type) {
    case 'pause':
      return held?.reason === 'admin' ? 'already-paused' : null;
    case 'resume':
      return held ? null : 'not-paused';
    case 'set-level': {
      const { level } = command;
      return Number.isInteger(level) && level >= 1 && level <= MAX_LEVEL ? null : 'no-such-level';
    }
    case 'extend-late-registration':
      return registration === 'closed' ? 'registration-closed' : null;
    case 'raise-guarantee':
      if (registration === 'closed') return 'registration-closed';
      return command.toCents > t.rules.guaranteeCents ? null : 'guarantee-not-higher';
    case 'disqualify':
      return playingEntry(t, command.playerId)?.notes.leaving === null ? null : 'not-seated';
    case 'cancel':
      return command.refund && prizesPaid ? 'prizes-already-paid' : null;
    default:
      return null;
  }
}

function disqualify(t: Tournament, playerId: string, note: (text: string) => void): void {
  const entry = playingEntry(t, playerId);
  if (!entry) return;
  note(`disqualified ${entry.name}`);
  dismiss(t, entry, 'disqualified');
  if (entry.status === 'disqualified') afterHand(t);
}
