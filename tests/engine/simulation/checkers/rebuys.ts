import type { Purchase } from '../../../../engine/tournament/entry';
import { demand, eventOf, type Checker, type Player } from './room';

const SHORTEST_WAIT_MS = 20_000;

/** A purchase is used if the terms allow it, between the buyer's hands, and else refunded once. */
export const rebuys: Checker = (room) => {
  const terms = room.rules.rebuys;
  const chipsOf = ({ kind }: Pick<Purchase, 'kind'>) =>
    kind === 'rebuy' ? terms.rebuyChips : terms.addOnChips;
  const delivered = new Map<Player, Purchase['kind'][]>();
  const deciding = new Set<Player>();
  const leaving = new Set<Player>();
  const sale = { over: false, addOn: false };
  let allowed: Purchase | null = null;

  function mayBuy({ entryId, kind }: Purchase): boolean {
    const buyer = room.entry(entryId);
    if (buyer.status !== 'playing' || leaving.has(buyer)) return false;
    const had = [...(delivered.get(buyer) ?? []), ...buyer.incoming.map((each) => each.kind)];
    const count = had.filter((each) => each === kind).length;
    if (kind === 'add-on') return sale.addOn && count === 0;
    const broke = deciding.has(buyer);
    const chips = buyer.incoming.reduce(
      (all, each) => all + chipsOf(each),
      broke ? 0 : buyer.stack,
    );
    return (broke || !sale.over) && count < terms.maxRebuys && chips <= terms.rebuyThreshold;
  }

  return (line) => {
    if (!terms) return demand(!eventOf(line, 'chips-added'), 'chips were sold in a freezeout');
    if (line.kind === 'step') {
      const { type, purchase, command } = line.step;
      allowed = type === 'buy' && mayBuy(purchase) ? purchase : null;
      if (command?.type === 'disqualify' && !line.refused)
        leaving.add(room.players.get(command.playerId));
    }
    if (eventOf(line, 'add-on-opened')) sale.addOn = true;
    if (eventOf(line, 'break-ended') && sale.addOn)
      Object.assign(sale, { over: true, addOn: false });
    const wait = eventOf(line, 'rebuy-wait')?.wait;
    if (wait ?? eventOf(line, 'hand-ended')) {
      for (const [seat, player] of room.tableOf(line).seats) {
        deciding[wait?.seats.includes(seat) ? 'add' : 'delete'](player);
      }
    }

    const added = eventOf(line, 'chips-added');
    if (added) {
      const { seats, hand } = room.tableOf(line);
      const buyer = seats.get(added.seat);
      demand(!hand?.stacks.has(added.seat), 'chips arrived in mid-hand');
      demand(buyer.incoming[0]?.kind === added.kind, 'chips arrived that nobody had paid for');
      demand(added.chips === chipsOf(added), 'the wrong number of chips arrived');
      demand(!room.purchase || allowed, 'chips were sold against the terms');
      demand(!room.rebuysClosed, 'chips arrived after the close');
      delivered.set(buyer, [...(delivered.get(buyer) ?? []), added.kind]);
    }
    if (line.kind === 'debt' && line.debt.kind === 'purchase-refund') {
      const { entryId, cause, cents } = line.debt;
      const buyer = room.entry(entryId);
      const purchase = buyer.incoming.find(({ id }) => String(id) === cause);
      demand(purchase, 'a refund of nothing, or a second one');
      demand(
        cents === (purchase.kind === 'rebuy' ? terms.rebuyCents : terms.addOnCents),
        'the wrong sum was refunded',
      );
      const refused = purchase.id === room.purchase?.id && !allowed;
      demand(refused || buyer.at === null, 'a purchase was refunded for no reason');
    }

    if (line.kind !== 'settled') return;
    const { purchase, step } = room;
    if (purchase && !allowed) {
      demand(
        !room.entry(purchase.entryId).incoming.includes(purchase),
        'chips were sold against the terms',
      );
    }
    // Buying ends the buyer's wait, which after a crash the table has yet to announce again.
    if (purchase && allowed) deciding.delete(room.entry(purchase.entryId));
    const periodOver = line.at.levelClock >= terms.rebuySeconds * 1000 && !line.at.paused;
    if (step.type === 'jobs' && periodOver && terms.addOnChips === 0) sale.over = true;
    for (const { incoming, at } of room.entries) {
      const inHand = at && room.table(at.table).hand?.stacks.has(at.seat);
      demand(incoming.length === 0 || inHand, 'a purchase is neither delivered nor refunded');
    }
  };
};

/** A table waits for whoever has lost their last chips and may rebuy, and for nobody else. */
export const rebuyWaits: Checker = (room) => {
  const terms = room.rules.rebuys;
  const waits = new Map<number, { seats: number[]; endsAt: number }>();
  const dealtInPeriod = new Set<number>();
  const rebought = new Map<Player, number>();
  const excused = new Set<Player>();

  return (line) => {
    if (!terms) return;
    if (line.kind === 'restored') waits.clear();
    if (line.kind === 'step' && line.step.command?.type === 'disqualify') {
      excused.add(room.players.get(line.step.command.playerId));
    }
    if (line.kind !== 'table') return;
    const { event, at } = line;
    const { hand, seats } = room.tableOf(line);
    const hasRebuysLeft = (seat: number) => (rebought.get(seats.get(seat)) ?? 0) < terms.maxRebuys;
    if (event.type === 'hand-started' && at.levelClock < terms.rebuySeconds * 1000) {
      dealtInPeriod.add(event.hand);
    }
    if (event.type === 'chips-added' && event.kind === 'rebuy') {
      rebought.set(seats.get(event.seat), 1 + (rebought.get(seats.get(event.seat)) ?? 0));
    }
    if (event.type === 'rebuy-wait') {
      const { seats: asked, startedAt, endsAt } = event.wait;
      const broke = asked.every((seat) => hand.stacks.get(seat) === 0 && hasRebuysLeft(seat));
      demand(broke && !room.rebuysClosed, 'a table waited for one who may not rebuy');
      demand(
        endsAt - startedAt === Math.max(SHORTEST_WAIT_MS, room.rules.actionMs),
        'the wait is the wrong length',
      );
      waits.set(line.table, event.wait);
    }
    if (event.type !== 'hand-ended' || room.stopped) return;
    const wait = waits.get(line.table);
    waits.delete(line.table);
    demand(!wait?.seats.length || at.now >= wait.endsAt, 'a player was out before their time');
    for (const [seat, stack] of !wait && dealtInPeriod.has(hand.number) ? hand.stacks : []) {
      const player = seats.get(seat);
      // The rail cannot tell which people have ever appeared, but a bot always has.
      const owed = player.bot && stack === 0 && hasRebuysLeft(seat) && !excused.has(player);
      demand(!owed || player.incoming.length > 0, 'a player was not offered a rebuy');
    }
  };
};

/** The period ends at its time, with a whole break if there is an add-on, and then closes for good. */
export const rebuyPeriod: Checker = (room) => {
  const terms = room.rules.rebuys;
  let addOn: 'due' | 'on-sale' | 'over' = 'due';
  let lastHand = 0;
  let lastHandOfPeriod: number | null = null;
  const sold = { rebuy: 0, 'add-on': 0 };

  return (line) => {
    if (!terms) return;
    const timeIsUp = line.at.levelClock >= terms.rebuySeconds * 1000;
    if (eventOf(line, 'add-on-opened')) {
      demand(timeIsUp && addOn === 'due' && terms.addOnChips > 0, 'the add-on opened too soon');
      addOn = 'on-sale';
    }
    if (addOn === 'on-sale') {
      const breakMs = eventOf(line, 'break-started')?.durationMs ?? Infinity;
      demand(
        breakMs >= terms.addOnSeconds * 1000 && !eventOf(line, 'hand-started'),
        'the add-on did not get its break',
      );
      if (eventOf(line, 'break-ended')) addOn = 'over';
    }
    lastHand = eventOf(line, 'hand-started')?.hand ?? lastHand;
    const bought = eventOf(line, 'chips-bought');
    if (bought) sold[bought.kind]++;

    const over = terms.addOnChips > 0 ? addOn === 'over' : timeIsUp;
    const closed = eventOf(line, 'rebuys-closed');
    if (closed) {
      demand(!room.rebuysClosed && (over || room.tables.size === 0), 'rebuys closed too soon');
      demand(
        closed.rebuys === sold.rebuy && closed.addOns === sold['add-on'],
        'the close counted the rebuys wrongly',
      );
    }
    if (line.kind !== 'settled' || room.step.type !== 'jobs' || line.at.paused) return;
    if (room.rebuysClosed) return;
    demand(!timeIsUp || over || addOn === 'on-sale', 'the add-on is overdue');
    if (!over) return;
    lastHandOfPeriod ??= lastHand;
    const playing = room.openTables.some(({ hand }) => hand && hand.number <= lastHandOfPeriod);
    demand(
      playing || room.entries.some(({ incoming }) => incoming.length > 0),
      'rebuys are overdue',
    );
  };
};
