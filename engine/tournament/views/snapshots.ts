/** What may be seen of a tournament, built field by field. Cards come only from `visibleCards`. */
import { readingOf } from '../../cards/judges';
import { gamesNow } from '../../event/rotation';
import { viewHand, visibleCards } from '../../hand/view';
import { must } from '../../invariant';
import { levelAt, untilBreakMs } from '../../structures/structure';
import { SECOND_MS } from '../../units';
import { viewDealStage, viewPrizesLeft } from '../deals/view';
import type { Entry } from '../entry';
import { rebuysRemainingMs } from '../rebuys/period';
import { asBuyer } from '../rebuys/purchases';
import {
  entriesInPool,
  isDownToWinners,
  placeOf,
  placesPaid,
  playersLeft,
  poolCents,
  seatsToWin,
  takesLateEntries,
} from '../results/field';
import { playersAt, type Table } from '../tables/table';
import { chipsInPlay, isConnected, type Tournament } from '../tournament';
import { viewOwnStage, viewStage } from './stage-view';
import type { FloorTable, SeatView, Summary } from './summary-view';
import type { Occupant, OwnHand, TableView } from './table-view';

/** How long past its time a table may be before the floor staff are told. */
const STUCK_AFTER_MS = 5 * SECOND_MS;

export function viewTable(t: Tournament, table: Table, viewerId: string | null): TableView {
  const { openHand } = table;
  const viewer = playersAt(table).find((entry) => entry.playerId === viewerId);
  return {
    number: table.number,
    seatCount: table.seats.length,
    closed: table.closed,
    occupants: playersAt(table).map((entry) => viewOccupant(t, entry)),
    hand: openHand && { ...viewHand(openHand.hand, viewer?.seat ?? null), number: openHand.number },
    turn: openHand?.turn ?? null,
    own: viewer ? viewOwnHand(table, viewer) : null,
    ...(openHand?.rebuyWait && { rebuyWait: openHand.rebuyWait }),
  };
}

export function viewOwnHand({ openHand }: Table, viewer: Entry): OwnHand | null {
  const player = openHand?.hand.players.find(({ seat }) => seat === viewer.seat);
  const cards = player && visibleCards(player, viewer.seat);
  if (!openHand || !cards) return null;
  const reading = readingOf(openHand.hand.setup, cards, openHand.hand.board);
  return { hand: openHand.number, seat: player.seat, cards, ...reading };
}

export function viewOccupant(t: Tournament, entry: Entry): Occupant {
  return {
    seat: must(entry.seat),
    playerId: entry.playerId,
    name: entry.name,
    bot: entry.bot,
    stack: entry.stack,
    sittingOut: entry.notes.sittingOut !== null,
    connected: isConnected(t, entry),
    ...(entry.byToken && { byToken: true }),
    ...(entry.notes.bounty?.cents && { bountyCents: entry.notes.bounty.cents }),
  };
}

export function viewSeat(t: Tournament, entry: Entry): SeatView {
  const { stack: _atTheTable, ...buyer } = asBuyer(t, entry);
  return {
    entryId: entry.id,
    status: entry.status === 'qualified' ? 'playing' : entry.status,
    table: entry.status === 'qualified' ? null : entry.table,
    seat: entry.seat,
    movedBecause: entry.notes.movedBecause,
    place: entry.outOrder === null ? (entry.notes.tiesFor ?? null) : placeOf(t, entry.outOrder),
    final: entry.place !== null,
    prizeCents: entry.prizeCents,
    seatWon: entry.seatWon,
    lastHand: entry.lastHand,
    ...(entry.notes.bounty && { bountiesCents: entry.notes.bounty.wonCents }),
    ...(t.progress.sale && { buyer }),
    ...viewOwnStage(t, entry),
    willing: entry.status === 'playing' && t.willing.has(must(entry.seat)),
  };
}

export function viewSummary(t: Tournament): Summary {
  const { progress, rules } = t;
  const left = playersLeft(t);
  const open = takesLateEntries(t);
  const stage = viewStage(t);
  const levelRemainingMs = Math.max(0, progress.levelEndsAt - progress.levelClock);
  const untilBreak = untilBreakMs(rules.structure, progress.level, t.format.lastLevel(t));
  const lateMs = Math.max(0, progress.lateRegistrationEndsAt - progress.levelClock);
  return {
    state: progress.outcome ?? (progress.finalTable ? 'final_table' : 'running'),
    pause: progress.pause?.reason ?? null,
    break: progress.break && { ...progress.break },
    level: t.level,
    nextLevel: levelAt(
      rules.structure,
      progress.level + 1,
      progress.chipsIssued - progress.chipsRemoved,
    ),
    ...gamesNow(rules, progress.level),
    anteKind: rules.structure.anteKind,
    levelRemainingMs,
    nextBreakRemainingMs: untilBreak === null ? null : levelRemainingMs + untilBreak,
    nextHourlyBreakAt: progress.nextHourlyBreakAt,
    lateRegistrationRemainingMs: open ? lateMs : null,
    handForHand: progress.handForHand,
    waitingForEntries: open && isDownToWinners(t),
    entries: entriesInPool(t),
    playersLeft: left,
    averageStack: left === 0 ? 0 : Math.round(chipsInPlay(progress) / left),
    tables: t.tables.open.size,
    handsPlayed: progress.handsPlayed,
    poolCents: poolCents(t),
    paidPlaces: placesPaid(t),
    seats: seatsToWin(t),
    ...viewExtras(t),
    ...(stage && { stage }),
    ...t.format.view(t),
    prizesLeftCents: viewPrizesLeft(t),
    chop: viewDealStage(t),
  };
}

function viewExtras(t: Tournament): Pick<Summary, 'bounty' | 'mystery' | 'sale'> {
  const { bounty, rebuys: terms } = t.rules;
  const view: Pick<Summary, 'bounty' | 'mystery' | 'sale'> = {};
  if (bounty.cents > 0)
    view.bounty = { cents: bounty.cents, progressive: bounty.kind === 'progressive' };
  if (bounty.kind === 'mystery') {
    const envelopes = t.progress.envelopes?.tiers.map((tier) => ({ ...tier })) ?? null;
    view.mystery = { players: bounty.players, envelopes };
  }
  if (terms && t.progress.sale) {
    const { phase, rebuys, addOns } = t.progress.sale;
    view.sale = { terms, phase, remainingMs: rebuysRemainingMs(t), rebuys, addOns };
  }
  return view;
}

export function viewFloor(t: Tournament): FloorTable[] {
  const { now } = t.progress;
  return [...t.tables.open.values()].map((table) => ({
    number: table.number,
    players: playersAt(table).map(({ playerId, name, bot, seat, stack, notes }) => {
      return { playerId, name, bot, seat: must(seat), stack, leaving: notes.leaving };
    }),
    hand: table.openHand?.number ?? null,
    idleMs: now - table.activeAt,
    stuck: isStuck(t, table),
  }));
}

export function isStuck(t: Tournament, { openHand, dueAt }: Table): boolean {
  return openHand !== null && (dueAt === null || t.progress.now > dueAt + STUCK_AFTER_MS);
}
