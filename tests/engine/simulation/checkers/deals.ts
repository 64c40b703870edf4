import { demand, eventOf, type Checker } from './room';

const OFFER_MS = 120_000;
const TALKS_MS = 300_000;

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

/** Talks open when all have asked, stop play, and end in a deal only if all accept the same offer. */
export const dealTalks: Checker = (room) => {
  const willing = new Set<string>();
  let allAsked = false;
  let talks: { terms: string; offer: number; openedAt: number; endsAt: number } | null = null;
  let mustEnd = false;
  const playing = () => room.entries.filter(({ status }) => status === 'playing');
  const unanimous = () => playing().every(({ bot, id }) => bot || willing.has(id));

  return (line) => {
    const { now, paused } = line.at;
    if (line.kind === 'step' && line.step.type === 'chop' && !line.refused) {
      const { command, playerId } = line.step;
      const { id } = room.players.get(playerId);
      demand(room.rules.allowChops && !room.chop, 'a deal was pursued where none is allowed');
      demand((command.type === 'chop-ask') === !talks, 'a command was taken out of its time');
      demand(!('offer' in command) || command.offer === talks.offer, 'an old offer was answered');
      if (command.type === 'chop-ask') {
        willing[command.wanted ? 'add' : 'delete'](id);
        allAsked = unanimous();
      } else if (command.type === 'chop-propose') {
        const terms = `${command.method} ${command.playForCents}`;
        if (terms === talks.terms) return;
        const endsAt = Math.min(now + OFFER_MS, talks.openedAt + TALKS_MS);
        talks = { ...talks, terms, offer: talks.offer + 1, endsAt };
        willing.clear();
      } else {
        if (command.type === 'chop-accept') willing.add(id);
        mustEnd = command.type === 'chop-refuse' || unanimous();
      }
    }
    if (eventOf(line, 'bust-out')) {
      if (talks) mustEnd = true;
      else if (!allAsked) willing.clear();
    }
    if (playing().every(({ bot }) => bot)) allAsked = false;

    if (eventOf(line, 'chop-talks')) {
      demand(allAsked, 'talks opened before everybody had asked');
      demand(room.finalTableDue && room.running === 0 && !paused, 'talks opened at the wrong time');
      talks = { terms: 'icm 0', offer: 1, openedAt: now, endsAt: now + OFFER_MS };
      allAsked = false;
      willing.clear();
    }
    if (eventOf(line, 'hand-started')) demand(!talks && !allAsked, 'dealt when talks were due');

    const agreed = eventOf(line, 'chop-agreed');
    if (agreed) {
      demand(talks && unanimous() && now < talks.endsAt, 'a deal lacks somebody’s consent');
      demand(`${agreed.method} ${agreed.playForCents}` === talks.terms, 'other terms were agreed');
      demand(
        agreed.method === 'icm' || !playing().some(({ bot }) => bot),
        'a bot was not given ICM',
      );
    }
    const failed = eventOf(line, 'chop-failed');
    if (failed) {
      demand(talks && (mustEnd || now >= talks.endsAt), 'talks ended for no reason');
      demand(Object.keys(failed).length === 1, 'the feed says why talks failed');
    }
    if (agreed ?? failed) {
      [talks, mustEnd] = [null, false];
      willing.clear();
    }
    if (line.kind === 'settled' && talks && !room.stopped) {
      const overdue = room.step.type === 'jobs' && !paused && now >= talks.endsAt;
      demand(!mustEnd && !overdue, 'talks went on when they were over');
    }
  };
};

/** The shares are what the method gives, and each player is paid theirs. */
export const dealFigures: Checker = (room) => {
  let ids: string[] = [];
  let cancelled: { refunded: boolean } | null = null;
  return (line) => {
    cancelled ??= eventOf(line, 'cancelled');
    const agreed = eventOf(line, 'chop-agreed');
    if (agreed) {
      const players = agreed.shares.map(({ player }) => room.players.get(player.playerId));
      ids = players.map(({ id }) => id);
      const current = players.every(
        ({ status, stack }, index) => status === 'playing' && stack === agreed.shares[index].stack,
      );
      demand(current && new Set(ids).size === room.left, 'a deal was made on other stacks');
    }
    if (line.kind !== 'stored' || !line.final || !room.chop) return;
    demand(!cancelled?.refunded, 'refunded after a deal');

    const { method, playForCents, shares } = room.chop;
    const prizes = shares.map((_, place) => line.prizesCents[place] ?? 0);
    prizes[0] -= playForCents;
    demand(playForCents >= 0 && prizes[0] >= prizes[1], 'too much was left to play for');
    demand(sum(shares.map(({ cents }) => cents)) === sum(prizes), 'the shares are not the prizes');
    const stacks = shares.map(({ stack }) => stack);
    const fair = METHODS[method](prizes, stacks);
    const close = shares.every(({ cents }, index) => Math.abs(cents - fair[index]) < 1.0001);
    demand(close, 'a share is not what the method gives');

    const entries = ids.map((id) => line.entries.find((entry) => entry.id === id));
    const chips = sum(entries.map(({ stack }) => stack));
    const winners = entries.filter(({ place }) => place === 1).length;
    entries.forEach(({ prizeCents, place, stack, seatWon }, index) => {
      const part = cancelled && chips > 0 ? stack / chips : place === 1 ? 1 / winners : 0;
      const extra = prizeCents - shares[index].cents;
      demand(Math.abs(extra - playForCents * part) < 1 && !seatWon, 'a share was not paid');
    });
  };
};

/** In floating point, and so right only to within a cent. */
const METHODS: Record<string, (prizes: number[], stacks: number[]) => number[]> = {
  equal: (prizes, stacks) => stacks.map(() => sum(prizes) / stacks.length),

  icm(prizes, stacks) {
    const known = new Map<string, number[]>();
    const worth = (left: number[], place: number): number[] => {
      if (!prizes[place]) return left.map(() => 0);
      if (!known.has(left.join())) {
        const equities = left.map(() => 0);
        left.forEach((stack, winner) => {
          const chance = stack / sum(left);
          const others = worth(left.toSpliced(winner, 1), place + 1);
          others.toSpliced(winner, 0, prizes[place]).forEach((c, i) => (equities[i] += chance * c));
        });
        known.set(left.join(), equities);
      }
      return known.get(left.join());
    };
    return worth(stacks, 0);
  },

  /** Searches for the price of a chip at which the capped shares use up the prizes. */
  chips(prizes, stacks) {
    const at = (price: number) => stacks.map((s) => Math.min(prizes[0], prizes.at(-1) + price * s));
    let [low, high] = [0, sum(prizes)];
    for (let step = 0; step < 100; step++) {
      const middle = (low + high) / 2;
      if (sum(at(middle)) < sum(prizes)) low = middle;
      else high = middle;
    }
    return at(high);
  },
};
