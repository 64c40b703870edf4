/** Directs an in-person event at random, with undos, stale and repeated orders, and crashes. */
import { randomDecks } from '../../../../engine/cards/deck';
import { seededRandom } from '../../../../engine/cards/seeded-random';
import type { Rules } from '../../../../engine/event/rules';
import { runJobs, TICK_MS } from '../../../../engine/simulation/jobs';
import { advance } from '../../../../engine/tournament/clock/time';
import type { Entrant, Entry } from '../../../../engine/tournament/entry';
import type { FeedEvent } from '../../../../engine/tournament/feed';
import { applyFloorCommand } from '../../../../engine/tournament/floor/apply';
import { paceAt } from '../../../../engine/tournament/hands/pace';
import { isRepeat, orderRefusal } from '../../../../engine/tournament/in-person/check';
import type { NightCommand, NightOrder } from '../../../../engine/tournament/in-person/commands';
import { recordOrder } from '../../../../engine/tournament/in-person/record';
import type { Debt } from '../../../../engine/tournament/journal';
import { startTournament } from '../../../../engine/tournament/start';
import { restoreTournament } from '../../../../engine/tournament/stored';
import { takeJournal } from '../../../../engine/tournament/tournament';
import { projectClock } from '../../../../engine/tournament/views/project-clock';
import { viewSummary } from '../../../../engine/tournament/views/snapshots';
import type { Summary } from '../../../../engine/tournament/views/summary-view';
import { FLOOR, RULES } from '../../tournament/test-event';
import { Store } from '../driver/store';

/** One step, and all that it left behind. */
export interface NightLine {
  step: 'draw' | 'order' | 'self-entry' | 'wait' | 'outage' | 'cancel';
  order?: NightOrder;
  /** Null if it was carried out. */
  refusal?: string | null;
  /** The id of the entry or the purchase that was paid for. */
  paid?: string;
  /** Where a TV that heard nothing had got to. */
  projected?: Summary;
  summary: Summary;
  /** The summary of a host that loads what has been stored. */
  restored: Summary;
  stored: Entry[];
  feed: { number: number; event: FeedEvent }[];
  debts: Debt[];
  handsDealt: number;
}

export interface NightTrace {
  rules: Rules;
  lines: NightLine[];
}

const WILD_STEPS = 70;
const MOST_STEPS = 1000;

function rulesFor(seed: number): Rules {
  const level = (number: number) => {
    return { level: number, small: 10 * number, big: 20 * number, ante: 0, duration: 1 };
  };
  const rebuys = {
    rebuySeconds: 90 + 30 * (seed % 2),
    maxRebuys: 2,
    rebuyCents: 801,
    rebuyChips: 9000,
  };
  const addOn = { rebuyThreshold: 0, addOnCents: 333, addOnChips: 5000, addOnSeconds: 20 };
  const bounties = [
    RULES.bounty,
    { kind: 'fixed', cents: 301 },
    { kind: 'progressive', cents: 499 },
  ];
  return {
    ...RULES,
    format: { kind: 'in_person' },
    seatsPerTable: 2 + (seed % 9),
    structure: {
      anteKind: 'each',
      levels: [level(1), level(2), { break: true, duration: 0.5 }, level(3), level(4)],
    },
    bounty: bounties[seed % 4] ?? RULES.bounty,
    rebuys: seed % 5 < 3 ? { ...rebuys, ...addOn } : null,
    lateRegistrationMs: seed % 7 < 5 ? 150_000 : 0,
    maxReEntries: 2,
    guaranteeCents: seed % 11 === 0 ? 50_001 : 0,
    prizes: seed % 13 === 0 ? { kind: 'seats', seatCostCents: 4000 } : { kind: 'standard' },
  } as Rules;
}

export function playNight(seed: number): NightTrace {
  const random = seededRandom(seed);
  const any = <T>(items: T[]): T | undefined => items[random.below(Math.max(1, items.length))];
  const chance = (percent: number) => random.below(100) < percent;
  const rules = rulesFor(seed);
  const dealer = { random, deck: randomDecks(random), pace: paceAt(0) };
  const store = new Store();
  const lines: NightLine[] = [];
  const withdrawn = new Set<string>();
  let made = 0;

  function entrant(playerId = `player ${made + 1}`): Entrant {
    return { id: `entry ${++made}`, order: made, playerId, name: playerId, bot: false };
  }

  function load() {
    const stored = store.load();
    const entries = stored.entries.filter(({ id }) => !withdrawn.has(id));
    return restoreTournament(rules, { ...stored, entries }, dealer);
  }

  function note(line: Pick<NightLine, 'step'> & Partial<NightLine>): void {
    const journal = takeJournal(t);
    store.commit(t, journal);
    const loaded = load();
    const [summary, restored] = structuredClone([viewSummary(t), viewSummary(loaded)]);
    const { feed, debts } = journal;
    lines.push({
      ...line,
      summary,
      restored,
      stored: loaded.entries,
      feed,
      debts,
      handsDealt: t.progress.handsDealt,
    });
  }

  function send(order: NightOrder): void {
    const refusal = isRepeat(t, order) ? 'repeat' : orderRefusal(t, order);
    if (refusal) return note({ step: 'order', order, refusal });
    const { command } = order;
    const { entries } = viewSummary(t).inPerson;
    const back = any(entries.filter(({ mayReEnter }) => mayReEnter));
    const buyer =
      ['rebuy', 'add-on'].includes(command.type) &&
      entries.find(({ entryId }) => entryId === command.entryId);
    const paid = {
      entrant:
        command.type === 'enter' ? entrant(chance(50) ? back?.playerId : undefined) : undefined,
      purchase: buyer
        ? { id: ++made, entryId: buyer.entryId, playerId: buyer.playerId, kind: command.type }
        : undefined,
    };
    const recorded = recordOrder(t, order, paid);
    if (recorded.withdrawn) withdrawn.add(recorded.withdrawn.id);
    note({
      step: 'order',
      order,
      refusal: null,
      paid: paid.entrant?.id ?? String(paid.purchase?.id),
    });
  }

  function choose(wild: boolean): NightCommand {
    const night = viewSummary(t).inPerson;
    const { due, acts } = night;
    const seated = night.entries.filter(({ seat }) => seat !== null);
    const somebody = () => any(chance(95) ? seated : night.entries).entryId;
    const anyOut = () => any(night.entries.filter(({ place }) => place))?.entryId ?? somebody();
    const at = (table: number) => any(seated.filter((entry) => entry.table === table))?.entryId;
    const counts = () =>
      seated.map(({ entryId }) => ({ entryId, chips: 100 * (1 + random.below(9)) }));
    if (wild && chance(55)) {
      const playForCents = chance(50) ? 0 : random.below(1000);
      return any<() => NightCommand>([
        () => ({ type: 'undo', act: acts.at(-1)?.number ?? 0 }),
        () => ({ type: 'undo', act: acts.at(-1)?.number ?? 0 }),
        () => ({ type: 'undo', act: any(acts)?.number ?? 0 }),
        () => ({ type: 'undo', act: any(acts)?.number ?? 0 }),
        () => ({ type: 'enter' }),
        () => ({ type: 'correct', entryId: anyOut(), by: [any(night.entries).entryId] }),
        () => ({
          type: 'correct',
          entryId: anyOut(),
          went: { when: any(['before', 'after', 'with']), entryId: anyOut() },
        }),
        () => ({ type: any(['rebuy', 'add-on']), entryId: somebody() }),
        () => ({ type: 'withdraw', entryId: somebody() }),
        () => ({
          type: 'move',
          entryId: somebody(),
          table: any(night.tables),
          seat: 1 + random.below(10),
        }),
        () => ({ type: 'count', counts: counts().slice(random.below(seated.length)) }),
        () => ({
          type: 'deal',
          counts: counts(),
          method: any(['icm', 'chips', 'equal']),
          playForCents,
        }),
      ])();
    }
    if (!night.started) return { type: 'start' };
    if (night.result) return wild ? { type: 'undo', act: acts.at(-1).number } : { type: 'confirm' };
    if (due && chance(80)) {
      return due.type === 'balance'
        ? { type: 'balance', entryId: at(due.from), nextEntryId: at(due.to) }
        : due;
    }
    const by = Array.from({ length: any([0, 1, 1, 1, 1, 2, 3]) }, somebody);
    return { type: 'bust-out', entryId: somebody(), by };
  }

  function pass(step: 'wait' | 'outage'): void {
    const ms = TICK_MS * (1 + random.below(45));
    const { now, pause } = t.progress;
    const projected = projectClock(viewSummary(t), now, pause ? now : now + ms);
    if (step === 'outage') {
      t = load();
      t.format.afterDowntime(t, ms);
      runJobs(t, 0, []);
    }
    for (let left = step === 'wait' ? ms : 0; left > 0; left -= TICK_MS) {
      advance(t, TICK_MS);
      runJobs(t, 0, []);
    }
    note({ step, projected: structuredClone(projected) });
  }

  const starters = Array.from({ length: 2 + random.below(3 * rules.seatsPerTable) }, () =>
    entrant(),
  );
  let t = startTournament(rules, starters, dealer, 0);
  note({ step: 'draw' });

  while (!t.progress.outcome && lines.length < MOST_STEPS) {
    const wild = lines.length < WILD_STEPS;
    const earlier = any(lines.filter(({ order }) => order));
    const { revision } = t.progress.inPerson;
    if (chance(12)) pass(chance(70) ? 'wait' : 'outage');
    else if (wild && earlier && chance(6)) send(earlier.order);
    else if (wild && t.progress.registration === 'open' && chance(3)) {
      const late = entrant();
      runJobs(t, 0, [late]);
      note({ step: 'self-entry', paid: late.id });
    } else if (seed % 10 === 9 && lines.length === WILD_STEPS - 20) {
      note({
        step: 'cancel',
        refusal: applyFloorCommand(t, FLOOR, { type: 'cancel', refund: true }),
      });
    } else {
      const seen = wild && chance(10) ? Math.max(0, revision - 1 - random.below(3)) : revision;
      send({ key: `key ${lines.length}`, seen, command: choose(wild) });
    }
  }
  return { rules, lines };
}
