import { demand, eventOf, type Checker } from './room';

const sum = (amounts: Iterable<number>) => [...amounts].reduce((all, amount) => all + amount, 0);

/** Chips in play equal chips issued less chips removed, and every chip is with its owner. */
export const chips: Checker = (room) => {
  let removed = 0;
  let bought = 0;
  return (line) => {
    for (const { seat, stack } of eventOf(line, 'hand-started')?.setup.players ?? []) {
      demand(room.tableOf(line).seats.get(seat)?.stack === stack, 'dealt in with other chips');
    }
    if (eventOf(line, 'hand-ended')?.voided === false) {
      const { stacks, setup } = room.tableOf(line).hand;
      const before = sum(setup.players.map((player) => player.stack));
      demand(sum(stacks.values()) === before, 'a hand made or lost chips');
    }
    const occupant = eventOf(line, 'sat-down')?.occupant;
    if (occupant) {
      demand(room.players.get(occupant.playerId).stack === occupant.stack, 'sat with other chips');
    }
    bought += eventOf(line, 'chips-added')?.chips ?? 0;
    removed += eventOf(line, 'removed')?.chips ?? 0;

    if (line.kind !== 'stored') return;
    const admitted = room.entries.filter(({ status }) => status !== 'unseated' || room.stopped);
    const issued = admitted.length * room.rules.startingStack + bought - room.stages.lostChips;
    const stored = new Map(line.entries.map((entry) => [entry.id, entry.stack]));
    demand(sum(stored.values()) === issued - removed, 'stored chips are not issued less removed');
    demand(
      admitted.every(({ id, stack }) => stored.get(id) === stack),
      'a stored stack is wrong',
    );
  };
};

/** Each player has one seat, and nobody is moved in a hand. */
export const seats: Checker = (room) => (line) => {
  const occupant = eventOf(line, 'sat-down')?.occupant;
  if (occupant) {
    const { seat, playerId } = occupant;
    const { at, status } = room.players.get(playerId);
    demand(seat >= 1 && seat <= room.rules.seatsPerTable, 'no such seat');
    demand(!room.tableOf(line).seats.has(seat), 'two players in one seat');
    demand(at === null, 'one player in two seats');
    demand(status === 'unseated' || status === 'playing', 'seated after going out');
  }
  const leaving = eventOf(line, 'stood-up');
  if (leaving) demand(!room.tableOf(line).hand?.stacks.has(leaving.seat), 'left in mid-hand');

  if (line.kind === 'settled') {
    for (const { status, at, flight } of room.entries) {
      demand(status !== 'unseated' || flight >= room.stages.flight, 'an entry was not seated');
      demand((at !== null) === (status === 'playing' && !room.stopped), 'seated if and only if in');
    }
  }
};

/** Nobody who stays seated skips or repeats a big blind, and nobody waits without cause. */
export const blinds: Checker = (room) => {
  const lastDealt = new Map<number, { seated: Set<string>; bigBlind: string }>();
  const isBetween = (from: number, seat: number, to: number) =>
    from < to ? seat > from && seat < to : seat > from || seat < to;

  return (line) => {
    const leaving = eventOf(line, 'stood-up');
    if (leaving) {
      const table = room.tableOf(line);
      lastDealt.get(table.number)?.seated.delete(table.seats.get(leaving.seat).id);
    }
    const setup = eventOf(line, 'hand-started')?.setup;
    if (!setup) return;
    const table = room.tableOf(line);
    const { button, smallBlind, bigBlind } = setup.positions;
    const last = lastDealt.get(table.number);
    const poster = table.seats.get(bigBlind)?.id;
    demand(poster, 'nobody posts the big blind');
    demand(!(last?.bigBlind === poster && last.seated.has(poster)), 'two big blinds running');

    for (const seat of table.seats.keys()) {
      const skipped = table.positions && isBetween(table.positions.bigBlind, seat, bigBlind);
      demand(!skipped, 'a big blind was skipped');
      const dealtIn = setup.players.some((player) => player.seat === seat);
      demand(dealtIn || isBetween(button, seat, smallBlind), 'a player was left out of a hand');
    }
    const seated = new Set([...table.seats.values()].map((player) => player.id));
    lastDealt.set(table.number, { seated, bigBlind: poster });
  };
};
