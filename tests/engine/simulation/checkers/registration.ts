import { paidFor, poolFor } from './paid-places';
import { demand, eventOf, type Checker } from './room';

/** Registration closes at its time, or when one more entry would be in the money, and for good. */
export const registration: Checker = (room) => {
  let endsAt = room.rules.lateRegistrationMs;
  /** A hand or a round has ended since the field last grew. */
  let afterHand = false;
  let noShows: Set<string> | null = null;
  const appeared = new Set<string>();
  const disqualified = new Set<string>();
  const tooLate = () => room.left <= Math.max(1, paidFor(room.rules, room.counted + 1));

  /** No-shows are removed just before the announcement, so the first of either is the close. */
  function close(levelClock: number): void {
    demand(levelClock >= endsAt || tooLate(), 'registration closed too soon');
    const absent = room.entries.filter(
      ({ status, bot, playerId }) =>
        status === 'playing' && !bot && !appeared.has(playerId) && !disqualified.has(playerId),
    );
    const removing = room.rules.removeNoShows && room.rules.lateRegistrationMs > 0;
    noShows = new Set(removing ? absent.map((player) => player.playerId) : []);
  }

  return (line) => {
    if (line.kind === 'step' && !line.refused) {
      const { step } = line;
      if (step.type === 'connect') appeared.add(step.playerId);
      const command = step.type === 'floor' ? step.command : null;
      if (command?.type === 'extend-late-registration') endsAt += command.byMs;
      if (command?.type === 'disqualify') disqualified.add(command.playerId);
      if (command?.type === 'raise-guarantee' || step.type === 'buy') afterHand = false;
    }
    const late = eventOf(line, 'late-entry');
    if (late) {
      demand(!room.closed, 'an entry after the close');
      appeared.add(late.player.playerId);
      afterHand &&= room.midRound;
    }

    const removed = eventOf(line, 'removed');
    const closed = eventOf(line, 'registration-closed');
    if (!noShows && !room.stopped && (closed || removed?.reason === 'no-show')) {
      close(line.at.levelClock);
    }
    if (removed?.reason === 'no-show') {
      demand(noShows?.has(removed.player.playerId), 'removed somebody who had appeared');
    }
    if (closed) {
      const entries = room.entries.length - noShows.size;
      demand(!room.closed, 'registration closed twice');
      demand(closed.entries === entries, 'the close counted the entries wrongly');
      demand(closed.poolCents === poolFor(room.rules, entries), 'the close gave the wrong pool');
      demand(closed.paidPlaces === paidFor(room.rules, entries), 'the wrong places are paid');
    }

    if (eventOf(line, 'hand-ended')) afterHand = !room.midRound || room.running === 1;
    if (room.closed || room.stopped) return;
    const worked = line.kind === 'settled' && room.step.type === 'jobs';
    if (worked || eventOf(line, 'hand-started')) {
      demand(!afterHand || room.midRound || !tooLate(), 'registration is open into the money');
    }
    if (worked && !line.at.paused) demand(line.at.levelClock < endsAt, 'registration is overdue');
  };
};
