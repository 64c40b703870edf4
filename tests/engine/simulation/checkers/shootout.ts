import { tablesFor } from './paid-places';
import { demand, eventOf, type Checker } from './room';

/** Each table plays to one winner, and the winners meet in the next round as the rules draw it. */
export const shootout: Checker = (room) => {
  const { format, seatsPerTable } = room.rules;
  if (format.kind !== 'shootout') return () => undefined;
  const bracket = seatsPerTable === 2;
  const won = new Set<number>();
  let [firstTable, tables] = [1, 0];
  let breakEndsAt: number | null = null;
  let rescheduled = false;

  function demandEvenDraw(drawn: number): void {
    const sizes = room.openTables.map(({ seats }) => seats.size);
    demand(drawn === tablesFor(room.rules, room.left), 'a round has the wrong number of tables');
    demand(
      sizes.length === drawn && Math.max(...sizes) - Math.min(...sizes) <= 1,
      'an uneven round',
    );
  }

  function demandSeeding(): void {
    const seeds = room.entries
      .filter(({ seasonPlace }) => seasonPlace)
      .sort((a, b) => a.seasonPlace - b.seasonPlace);
    const byes = 2 * tables - room.left;
    seeds.forEach(({ at }, index) => {
      demand(
        (room.table(at.table).seats.size === 1) === index < byes,
        'the byes are not the top seeds’',
      );
    });
    const halves = seeds.slice(0, 2).map(({ at }) => at.table <= tables / 2);
    demand(
      tables < 2 || halves.length < 2 || halves[0] !== halves[1],
      'the first two seeds can meet early',
    );
  }

  return (line) => {
    demand(!eventOf(line, 'moved') && !eventOf(line, 'table-broken'), 'a shootout moved somebody');
    const started = eventOf(line, 'started');
    if (started) {
      demandEvenDraw((tables = started.tables));
      if (bracket) demandSeeding();
    }

    const late = eventOf(line, 'late-entry');
    if (late)
      demand(
        !room.closed && !won.has(late.table) && late.table <= tables,
        'a late entry had no right to that seat',
      );
    const winner = eventOf(line, 'table-won');
    if (winner) {
      const seated = [...room.table(winner.table).seats.values()];
      demand(
        seated.length === 1 && seated[0].playerId === winner.player.playerId,
        'the wrong winner',
      );
      won.add(winner.table);
    }
    const bust = eventOf(line, 'bust-out');
    if (bust && room.stages.qualifying)
      demand(bust.place === tables + 1, 'a round’s losers do not tie');

    const drawn = eventOf(line, 'round-drawn');
    if (drawn) {
      const players = room.entries.filter(({ status }) => status === 'playing');
      demand(
        new Set(players.map(({ from }) => from.table)).size === players.length,
        'a round ended before its tables had',
      );
      if (!bracket) demandEvenDraw(drawn.tables);
      for (const { from, at } of bracket && tables > 2 ? players : []) {
        const line = Math.floor((from.table - firstTable) / 2);
        demand(at.table === firstTable + tables + line, 'a winner left their line of the bracket');
      }
      demand(!bracket || drawn.tables === tables / 2, 'a bracket’s round is not half the last');
      [firstTable, tables] = [firstTable + tables, drawn.tables];
      breakEndsAt = line.at.now + format.breakMs;
    }
    rescheduled ||= !!eventOf(line, 'next-start');
    if (eventOf(line, 'stage-started')) {
      demand(rescheduled || line.at.now >= breakEndsAt, 'the break between rounds was cut short');
      [breakEndsAt, rescheduled] = [null, false];
    }
    if (eventOf(line, 'hand-started')) {
      demand(breakEndsAt === null, 'dealt between rounds');
      demand(room.closed || won.size === 0, 'registration is open though a table has its winner');
      demand(
        (line.table === 0) === (tables === 1 && room.closed),
        'the last table is early or late',
      );
    }
  };
};
