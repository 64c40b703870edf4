import { must } from '../../invariant';
import { durationMs } from '../../structures/structure';
import { setBreak, setLevel } from '../clock/blinds';
import { isPausedByError, pause, resume } from '../clock/pause';
import { endDecidedHands } from '../clock/time';
import type { Entrant } from '../entry';
import { disqualifyQualifier } from '../formats/qualifiers';
import { afterHand } from '../hands/between-hands';
import { dismiss, playingEntry } from '../hands/presence';
import { watchBubble } from '../results/bubble';
import { takesLateEntries } from '../results/field';
import { tellMilestone, type Tournament } from '../tournament';
import { cancelPlay, cancelRefusal, digestOf, owedOnCancelling } from './cancellation';
import { MAX_LEVEL, type FloorCommand, type FloorRefusal, type PlayCommand } from './commands';
import { floorItem, type Actor } from './notes';

/**
 * Carries out a command from the staff, which the feed then shows under their name. To cancel, the
 * caller must first stop new entries, and pass those that have no seat yet.
 */
export function applyFloorCommand(
  t: Tournament,
  by: Actor,
  command: FloorCommand,
  unseated: readonly Entrant[] = [],
): FloorRefusal | null {
  // An error may have stopped the prizes of an event whose play is over.
  if (t.progress.outcome && !(command.type === 'resume' && isPausedByError(t))) return 'event-over';
  if (command.type === 'note') {
    tellMilestone(t, floorItem(by, command.note, command.player));
    return null;
  }
  const { shown, ...order } = command;
  const refusal = refusalOf(t, order);
  if (refusal) return refusal;
  if (
    order.type === 'cancel' &&
    shown &&
    shown !== digestOf(owedOnCancelling(t, order, unseated))
  ) {
    return 'figures-changed';
  }
  const player = order.type === 'disqualify' ? t.byPlayer.get(order.playerId) : undefined;
  tellMilestone(t, floorItem(by, order, player));
  carryOut(t, order, unseated);
  return null;
}

function carryOut(t: Tournament, command: PlayCommand, unseated: readonly Entrant[]): void {
  const { progress } = t;
  switch (command.type) {
    case 'pause':
      pause(t, 'admin');
      return endDecidedHands(t);
    case 'resume':
      return resume(t);
    case 'set-level':
      if (command.level !== progress.level) setLevel(t, command.level);
      progress.levelEndsAt = progress.levelClock + (command.remainingMs ?? durationMs(t.level));
      return;
    case 'set-break':
      return setBreak(t, command.remainingMs);
    case 'set-next-start': {
      const { stage, number } = must(t.format.nextStage(t));
      t.format.setNextStart(t, command.at);
      return tellMilestone(t, { type: 'next-start', stage, number, at: command.at });
    }
    case 'extend-late-registration':
      progress.lateRegistrationEndsAt += command.byMs;
      return;
    case 'raise-guarantee':
      t.rules = { ...t.rules, guaranteeCents: command.toCents };
      // A satellite may now have more seats, and so be on the bubble.
      return watchBubble(t);
    case 'announce':
      return;
    case 'disqualify': {
      disqualifyQualifier(t, command.playerId);
      const entry = playingEntry(t, command.playerId);
      if (!entry) return;
      dismiss(t, entry, 'disqualified');
      if (entry.status === 'disqualified') afterHand(t);
      return;
    }
    case 'cancel':
      return cancelPlay(t, command, unseated);
  }
}

/** Starting the clock and taking a player out are acts that can be undone, so they are recorded. */
function isDirectorsOwn({ progress }: Tournament, { type }: PlayCommand): boolean {
  const setsClockGoing = type === 'pause' || type === 'resume';
  return type === 'disqualify' || (setsClockGoing && progress.pause?.reason === 'starting');
}

function refusalOf(t: Tournament, command: PlayCommand): FloorRefusal | null {
  const { pause: held, registration } = t.progress;
  if (t.format.directed && isDirectorsOwn(t, command)) return 'in-person';
  switch (command.type) {
    case 'pause':
      return held?.reason === 'admin' ? 'already-paused' : null;
    case 'resume':
      return held ? null : 'not-paused';
    case 'set-level': {
      const { level } = command;
      if (t.tables.open.size === 0) return 'between-flights';
      const last = Math.min(MAX_LEVEL, t.format.lastLevel(t));
      return Number.isInteger(level) && level >= 1 && level <= last ? null : 'no-such-level';
    }
    case 'set-break':
      if (t.tables.open.size === 0) return 'between-flights';
      return t.progress.break ? null : 'no-break';
    case 'set-next-start':
      return t.format.nextStage(t) ? null : 'no-next-stage';
    case 'extend-late-registration':
      return takesLateEntries(t) ? null : 'registration-closed';
    case 'raise-guarantee':
      if (registration === 'closed') return 'registration-closed';
      return command.toCents > t.rules.guaranteeCents ? null : 'guarantee-not-higher';
    case 'disqualify':
      if (t.qualified.has(command.playerId)) return null;
      return playingEntry(t, command.playerId)?.notes.leaving === null ? null : 'not-seated';
    case 'cancel':
      return cancelRefusal(t, command);
    case 'announce':
      return null;
  }
}
