import { isDeepStrictEqual } from 'node:util';
import { demand, eventOf, type Checker } from './room';

/** Each flight seats its own entries, and each player takes their largest stack to the final day. */
export const flights: Checker = (room) => {
  if (room.rules.format.kind !== 'flights') return () => undefined;
  const { stages } = room;
  let inPlay = false;
  let givenUp: string[] = [];
  const entered = () => room.entries.filter(({ flight }) => flight === stages.flight).length;

  return (line) => {
    const occupant = eventOf(line, 'sat-down')?.occupant;
    if (occupant && stages.qualifying) {
      demand(
        room.players.get(occupant.playerId).flight === stages.flight,
        'seated in another flight',
      );
    }
    if (eventOf(line, 'flight-cancelled'))
      demand(entered() < room.rules.minPlayers, 'a flight with enough players was cancelled');

    const started = eventOf(line, 'stage-started');
    if (started) {
      const sizes = room.openTables.map(({ seats }) => seats.size);
      const due = stages.qualifying ? entered() : room.rules.qualifiers;
      demand(
        room.left === due && started.players === due,
        'a day began without some of its players',
      );
      demand(!stages.qualifying || due >= room.rules.minPlayers, 'a flight began short');
      demand(
        sizes.length === Math.ceil(due / room.rules.seatsPerTable),
        'a day has too many tables',
      );
      demand(Math.max(...sizes) - Math.min(...sizes) <= 1, 'a day’s draw is uneven');
      inPlay = true;
    }
    if (eventOf(line, 'hand-started')) {
      demand(inPlay, 'dealt between flights');
      demand((line.table === 0) === room.finalTableDue, 'the final table is early or late');
    }

    const spare = eventOf(line, 'stack-given-up');
    if (spare) givenUp.push(`${spare.player.playerId} ${spare.chips}`);
    if (eventOf(line, 'flight-ended')) {
      const twice = room.entries.filter(
        ({ status, playerId }) => status === 'playing' && stages.qualified.has(playerId),
      );
      const smaller = twice.map(
        ({ playerId, stack }) =>
          `${playerId} ${Math.min(stack, stages.qualified.get(playerId).stack)}`,
      );
      demand(
        isDeepStrictEqual(givenUp.sort(), smaller.sort()),
        'not the largest stack went forward',
      );
      demand(room.running === 0, 'a flight ended in mid-hand');
      [inPlay, givenUp] = [false, []];
    }
    if (line.kind === 'debt' && line.debt.kind === 'prize')
      demand(!stages.qualifying, 'a flight paid a prize');
  };
};
