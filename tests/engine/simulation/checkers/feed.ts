import { placeOf } from './results';
import { demand, eventOf, type Checker, type Player } from './room';

/** Every move, bust-out, level, bubble and final table is in the feed, once and truthfully. */
export const feed: Checker = (room) => {
  const told = { number: 0, level: '', bubbles: new Set<number>(), finalTable: false, end: false };
  const toldOut = new Set<Player>();
  let untoldSeat: string | null = null;

  return (line) => {
    if (line.kind === 'feed') {
      demand(line.number === ++told.number, 'the feed skips a number');
      demand(!told.end, 'the feed goes on after the end');
    }
    const occupant = eventOf(line, 'sat-down')?.occupant;
    if (occupant || line.kind === 'settled') demand(!untoldSeat, 'a move is not in the feed');
    const renumbered = room.closed && room.tablesEver === 1 && room.tables.size <= 2;
    if (occupant && room.step.type !== 'start' && !renumbered) {
      const from = room.players.get(occupant.playerId).from?.table;
      untoldSeat = [occupant.playerId, from, room.tableOf(line).number, occupant.seat].join();
    }
    const [moved, late] = [eventOf(line, 'moved'), eventOf(line, 'late-entry')];
    if (moved ?? late) {
      const { player, seat } = moved ?? late;
      const move = [player.playerId, moved?.from, moved?.to ?? late.table, seat].join();
      demand(move === untoldSeat, 'the feed tells of a move that was not made');
      untoldSeat = null;
    }

    const bust = eventOf(line, 'bust-out');
    if (bust) {
      const untold = room.entries.filter((entry) => entry.out && !toldOut.has(entry));
      const player = untold
        .filter(({ playerId }) => playerId === bust.player.playerId)
        .sort((a, b) => a.out.moment - b.out.moment || a.out.stack - b.out.stack)[0];
      demand(player, 'the feed tells of a bust-out that did not happen');
      toldOut.add(player);
      // No-shows in a hand at the close no longer count, though they have yet to get up.
      const leaving = room.entries.filter((e) => e.status !== 'no-show').length - room.counted;
      demand(bust.place === placeOf(room, player) - leaving, 'a bust-out has the wrong place');
      demand(
        room.stopped || bust.provisional === !room.poolFinal,
        'a place is wrongly called final',
      );
    }
    if (line.kind === 'settled' && !room.midRound && !room.stopped) {
      const allTold = room.entries.every((entry) => !entry.out || toldOut.has(entry));
      demand(allTold, 'a bust-out is not in the feed');
    }

    const level = eventOf(line, 'level');
    if (level) told.level = [level.small, level.big, level.ante].join();
    const bubble = eventOf(line, 'bubble');
    if (bubble) {
      demand(room.onBubble && bubble.playersLeft === room.left, 'a bubble that is none');
      told.bubbles.add(bubble.playersLeft);
    }
    if (eventOf(line, 'final-table')) told.finalTable = true;
    if (eventOf(line, 'finished') ?? eventOf(line, 'cancelled')) told.end = true;

    const stakes = eventOf(line, 'hand-started')?.setup.stakes;
    if (stakes) {
      const { small, big, ante } = stakes;
      demand([small, big, ante].join() === told.level, 'a level is not in the feed');
      demand(!room.onBubble || told.bubbles.has(room.left), 'the bubble is not in the feed');
      demand(told.finalTable || !room.finalTableDue, 'the final table is not in the feed');
    }
    if (line.kind === 'stored' && line.final) demand(told.end, 'the end is not in the feed');
  };
};
