/** What must hold at an in-person event. These keep their own books, and use none of the engine's code. */
import { isDeepStrictEqual } from 'node:util';
import type { Rules } from '../../../../engine/event/rules';
import { poolFor, seatsFor } from '../checkers/paid-places';
import { demand } from '../checkers/room';
import type { NightLine, NightTrace } from './play-night';

/** The entries and the acts that stand, going only by the orders that were carried out. */
class Books {
  entryIds: string[] = [];
  acts: { number: number; type: string; entryId?: string; by?: string[]; paid?: string }[] = [];
  /** The entries that are out, from the first, with those that tie together. */
  outs: string[][] = [];
  /** The act that this line took back. */
  undone: Books['acts'][number] | undefined;

  constructor(readonly rules: Rules) {}

  takeIn({ step, order, refusal, paid, summary }: NightLine): void {
    const { revision: number, entries } = summary.inPerson;
    const command = step === 'self-entry' ? { type: 'enter' } : refusal ? null : order?.command;
    this.undone = undefined;
    if (step === 'draw') this.entryIds = entries.map(({ entryId }) => entryId);
    if (command?.type === 'enter') {
      this.entryIds.push(paid);
      this.acts.push({ number, type: 'enter', entryId: paid });
    } else if (command?.type === 'undo') {
      this.undone = this.acts.find((act) => act.number === command.act);
      demand(this.undone, 'an act was undone that did not stand');
      this.acts = this.acts.filter((act) => act !== this.undone);
      if (this.undone.type === 'enter') this.withdraw(this.undone.entryId);
      if (this.undone.type === 'bust-out') this.unrank(this.undone.entryId);
    } else if (command?.type === 'withdraw') this.withdraw(command.entryId);
    else if (command?.type === 'correct') this.correct(command);
    else if (command) this.acts.push({ ...command, number, paid });
    if (command?.type === 'bust-out') this.outs.push([command.entryId]);
  }

  private unrank(entryId: string): void {
    this.outs = this.outs.map((tie) => tie.filter((id) => id !== entryId));
  }

  private correct({ entryId, by, went }): void {
    if (by) this.bustOutOf(entryId).by = by;
    if (!went) return;
    this.unrank(entryId);
    const at = this.outs.findIndex((tie) => tie.includes(went.entryId));
    if (went.when === 'with') this.outs[at].push(entryId);
    else this.outs.splice(went.when === 'before' ? at : at + 1, 0, [entryId]);
  }

  bustOutOf(entryId: string) {
    return this.of('bust-out').find((act) => act.entryId === entryId);
  }

  private withdraw(entryId: string): void {
    this.entryIds = this.entryIds.filter((id) => id !== entryId);
    this.acts = this.acts.filter((act) => act.entryId !== entryId);
  }

  of(type: string) {
    return this.acts.filter((act) => act.type === type);
  }

  get terms() {
    const { rebuyCents = 0, addOnCents = 0 } = this.rules.rebuys ?? {};
    const purchasedCents =
      this.of('rebuy').length * rebuyCents + this.of('add-on').length * addOnCents;
    return { ...this.rules, purchasedCents };
  }
}

type Checker = (books: Books) => (line: NightLine, before: NightLine) => void;

const sum = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);
const same = (a: unknown, b: unknown, fault: string) => demand(isDeepStrictEqual(a, b), fault);
const isOver = ({ summary }: NightLine) => ['finished', 'cancelled'].includes(summary.state);
const did = ({ order, refusal }: NightLine, type: string) =>
  !refusal && order?.command.type === type;
const seated = ({ summary }: NightLine) =>
  summary.inPerson.entries.filter(({ seat }) => seat !== null);
const spots = (line: NightLine) =>
  seated(line).map(({ entryId, table, seat }) => [entryId, table, seat].join());

/** No card is dealt, everybody who is in has a seat of their own, and nobody moves unasked. */
const seats: Checker = (books) => (line, before) => {
  demand(line.handsDealt === 0, 'a card was dealt');
  if (isOver(line)) return;
  const out = books.of('bust-out').map(({ entryId }) => entryId);
  const players = seated(line);
  const stillIn = books.entryIds.filter((id) => !out.includes(id));
  same(
    players.map(({ entryId }) => entryId),
    stillIn,
    'seated if and only if in',
  );
  const taken = new Set(players.map(({ table, seat }) => `${table} ${seat}`));
  demand(taken.size === players.length, 'two players in one seat');
  for (const { table, seat } of players) {
    const exists =
      line.summary.inPerson.tables.includes(table) && seat <= books.rules.seatsPerTable;
    demand(exists, 'no such seat');
  }
  if (['wait', 'outage'].includes(line.step)) same(spots(line), spots(before), 'moved unasked');
};

/** The room asks for what the tables need, and a move takes the seat that is next in the big blind. */
const advice: Checker = (books) => (line, before) => {
  const { due, tables, result } = line.summary.inPerson;
  const { seatsPerTable } = books.rules;
  if (did(line, 'balance')) {
    const { entryId, nextEntryId } = line.order.command;
    const next = seated(before).find((entry) => entry.entryId === nextEntryId);
    const taken = seated(before).flatMap(({ table, seat }) => (table === next.table ? seat : []));
    const step = (seat: number, by: number) =>
      ((seat - 1 + by + seatsPerTable) % seatsPerTable) + 1;
    let seat = step(next.seat, -1);
    while (!taken.includes(seat)) seat = step(seat, -1);
    while (taken.includes(seat)) seat = step(seat, 1);
    demand(spots(line).includes([entryId, next.table, seat].join()), 'moved to the wrong seat');
  }
  if (isOver(line) || result) return;
  const sizes = tables.map((table) => seated(line).filter((entry) => entry.table === table).length);
  const closed = line.summary.lateRegistrationRemainingMs === null;
  const needs = [
    sum(sizes) < 2 && 'nothing',
    closed && sum(sizes) <= seatsPerTable && !tables.includes(0) && 'final-table',
    sum(sizes) <= (tables.length - 1) * seatsPerTable && 'break-table',
    Math.max(...sizes) - Math.min(...sizes) > 1 && 'balance',
    'nothing',
  ];
  same(due?.type ?? 'nothing', needs.find(Boolean), 'the wrong advice');
};

/** Places follow the bust-outs that stand, and the pool the entries and purchases that do. */
const standings: Checker = (books) => (line, before) => {
  if (line.summary.state === 'cancelled') return;
  const { entries } = line.summary.inPerson;
  const field = books.entryIds.length;
  const gone: string[] = [];
  for (const tie of books.outs) {
    gone.push(...tie);
    for (const id of tie) {
      const { place } = entries.find(({ entryId }) => entryId === id);
      same(place, field - gone.length + 1, 'the wrong place');
      demand(
        !books.bustOutOf(id).by.some((winner) => gone.includes(winner)),
        'beaten by one who was out',
      );
    }
  }
  same(
    [line.summary.entries, line.summary.poolCents],
    [field, poolFor(books.terms, field)],
    'the wrong pool',
  );
  const { rebuyChips = 0, addOnChips = 0 } = books.rules.rebuys ?? {};
  const bought = books.of('rebuy').length * rebuyChips + books.of('add-on').length * addOnChips;
  same(
    line.summary.inPerson.chipsInPlay,
    field * books.rules.startingStack + bought,
    'chips made or lost',
  );
  if (!did(line, 'confirm')) return;
  const winners = Math.max(1, seatsFor(books.terms, field));
  demand(
    seated(before).length <= winners || books.of('deal')[0]?.playForCents === 0,
    'ended too soon',
  );
};

/** Until the result is confirmed, all that is owed is the price of chips that were taken back. */
const debts: Checker = (books) => (line, before) => {
  const { buyInCents, feeCents, rebuys } = books.rules;
  const price = ({ type }) => (type === 'rebuy' ? rebuys.rebuyCents : rebuys.addOnCents);
  const owed = (...kinds: string[]) => line.debts.filter(({ kind }) => kinds.includes(kind));
  if (line.step === 'cancel') {
    const refunds = books.entryIds.map((entryId) => {
      const bought = [...books.of('rebuy'), ...books.of('add-on')].filter(
        (act) => act.entryId === entryId,
      );
      return { entryId, kind: 'refund', cents: buyInCents + feeCents + sum(bought.map(price)) };
    });
    return same(line.debts, refunds, 'the wrong refunds');
  }
  if (!did(line, 'confirm')) {
    const { undone } = books;
    const isPurchase = ['rebuy', 'add-on'].includes(undone?.type);
    const refund = isPurchase && {
      entryId: undone.entryId,
      kind: 'purchase-refund',
      cents: price(undone),
      cause: undone.paid,
    };
    demand(!isOver(line), 'it ended unconfirmed');
    return same(line.debts, refund ? [refund] : [], 'owed before the result');
  }
  const { result, ladder } = before.summary.inPerson;
  const { shares = [], playForCents = 0 } = before.summary.chop ?? {};
  same(
    sum(owed('prize', 'seat').map(({ cents }) => cents)),
    line.summary.poolCents,
    'prizes are not the pool',
  );
  for (const { entryId, place, prizeCents } of result) {
    const entry = line.stored.find(({ id }) => id === entryId);
    const paid = sum(
      owed('prize', 'seat').flatMap((debt) => (debt.entryId === entryId ? debt.cents : [])),
    );
    same(
      [entry.place, entry.prizeCents, paid],
      [place, prizeCents, prizeCents],
      'not as previewed',
    );
    if (result.filter((other) => other.place === place).length > 1) continue;
    const share =
      place <= shares.length && shares.find(({ player }) => player.playerId === entry.playerId);
    const due = share
      ? share.cents + (place === 1 ? playForCents : 0)
      : (ladder.prizesCents[place - 1] ?? 0);
    same(prizeCents, due, 'the wrong prize');
  }
};

/** Each head follows the bust-outs that stand, and all of them are paid out with the result. */
const bounties: Checker = (books) => (line) => {
  const { kind, cents } = books.rules.bounty;
  if (line.step === 'cancel') return;
  const heads = new Map(books.entryIds.map((id) => [id, cents]));
  const won = new Map(books.entryIds.map((id) => [id, 0]));
  const kept = new Set(books.entryIds);
  for (const entryId of books.outs.flat()) {
    const { by } = books.bustOutOf(entryId);
    if (by.length > 0) kept.delete(entryId);
    const head = heads.get(entryId);
    books.entryIds
      .filter((id) => by.includes(id))
      .forEach((id, index) => {
        const share = Math.floor(head / by.length) + (index < head % by.length ? 1 : 0);
        const paid = kind === 'progressive' ? Math.ceil(share / 2) : share;
        won.set(id, won.get(id) + paid);
        heads.set(id, heads.get(id) + share - paid);
      });
  }
  for (const { entryId, bountyCents } of line.summary.inPerson.entries) {
    same(bountyCents, heads.get(entryId), 'the wrong bounty on a head');
    if (!did(line, 'confirm')) continue;
    const paid = line.debts.filter(
      (debt) => debt.entryId === entryId && debt.kind.endsWith('bounty'),
    );
    const due = won.get(entryId) + (kept.has(entryId) ? heads.get(entryId) : 0);
    same(sum(paid.map((debt) => debt.cents)), due, 'the wrong bounties were paid');
  }
};

/** A refusal or a repeat changes nothing, and neither does an act that is undone at once. */
const once: Checker = (books) => {
  const keys = new Set<string>();
  const seatsBefore = new Map<number, string[]>();
  const actedOn = new Map<string, number>();
  return (line, before) => {
    if (!line.order) return;
    const { key, seen, command } = line.order;
    if (line.refusal)
      return same([line.summary, line.feed], [before.summary, []], 'a refusal left a trace');
    demand(!keys.has(key), 'recorded twice');
    keys.add(key);
    const { revision } = line.summary.inPerson;
    if (command.entryId) {
      demand(
        seen >= (actedOn.get(command.entryId) ?? 0),
        'recorded over an act that it had not seen',
      );
      actedOn.set(command.entryId, revision);
    }
    seatsBefore.set(revision, spots(before));
    if (books.undone?.number === revision - 1 && seatsBefore.has(revision - 1))
      same(spots(line), seatsBefore.get(revision - 1), 'an undo did not put the seats back');
  };
};

/** Less what it says is undone, the feed tells of exactly the bust-outs and purchases that stand. */
const feed: Checker = (books) => {
  const told = new Map<number, string>();
  return (line) => {
    for (const { number, event } of line.feed) {
      demand(number === told.size + 1, 'the feed skips a number');
      told.set(number, event.kind ?? event.type);
      if (event.type === 'undone') for (const item of event.items) told.set(item, 'struck');
    }
    for (const type of ['bust-out', 'rebuy', 'add-on']) {
      const items = [...told.values()].filter((each) => each === type);
      same(items.length, books.of(type).length, 'the feed is not true');
    }
  };
};

/** A crash changes nothing, and the room and a TV that was cut off from it agree on the time. */
const recovery: Checker = () => (line) => {
  same(line.restored, line.summary, 'what is stored differs');
  const clockOf = ({ level, levelRemainingMs, nextBreakRemainingMs, break: rest, sale }) => [
    ...[level.level, levelRemainingMs, nextBreakRemainingMs, rest?.endsAt, sale?.phase],
  ];
  if (line.projected) same(clockOf(line.projected), clockOf(line.summary), 'the TV lost time');
};

export const NIGHT_CHECKERS = { seats, advice, standings, debts, bounties, once, feed, recovery };

export function firstNightFault(
  { rules, lines }: NightTrace,
  checkers: Checker[] = Object.values(NIGHT_CHECKERS),
): string | null {
  const books = new Books(rules);
  const watchers = checkers.map((checker) => checker(books));
  for (const [index, line] of lines.entries()) {
    try {
      books.takeIn(line);
      for (const watch of watchers) watch(line, lines[index - 1]);
    } catch (error) {
      return `${error.message}, at line ${index}: ${line.step} ${JSON.stringify(line.order)}`;
    }
  }
  return isOver(lines.at(-1)) ? null : 'the event did not end';
}
