import { eventOf, Room } from './checkers/room';
import type { Line, Trace } from './trace';

type Situations = Record<string, (line: Line, room: Room) => unknown>;

const told = (line: Line, type: Parameters<typeof eventOf>[1], fields: object = {}) => {
  const event = eventOf(line, type);
  return event && Object.entries(fields).every(([name, value]) => event[name] === value);
};

/** A checker proves nothing about a situation that never arose, so the seeds must meet all these. */
export const SITUATIONS: Situations = {
  'a finish': (line) => told(line, 'finished'),
  'a tie': (line) => told(line, 'bust-out', { tied: true }),
  'a balancing move': (line) => told(line, 'moved', { reason: 'balance' }),
  'a broken table': (line) => told(line, 'table-broken'),
  'a table opened late': (line) => told(line, 'table-opened'),
  'a redraw': (line) => told(line, 'moved', { reason: 'final-table' }),
  'a break': (line) => told(line, 'break-ended'),
  'an hourly break': (line) => told(line, 'break-started', { durationMs: 300_000 }),
  'a long downtime': (line) => told(line, 'paused', { reason: 'downtime' }),
  'a no-show': (line) => told(line, 'removed', { reason: 'no-show' }),
  'a disqualification': (line) => told(line, 'removed', { reason: 'disqualified' }),
  'a refund': (line) => told(line, 'cancelled', { reason: 'admin', refunded: true }),
  'a cancellation with prizes': (line) => told(line, 'cancelled', { refunded: false }),
  'talks that fail': (line) => told(line, 'chop-failed'),
  'talks that time out': (line, room) => told(line, 'chop-failed') && room.step.type === 'jobs',
  'a deal by ICM': (line) => told(line, 'chop-agreed', { method: 'icm' }),
  'a deal by chips': (line) => told(line, 'chop-agreed', { method: 'chips' }),
  'an equal deal': (line) => told(line, 'chop-agreed', { method: 'equal' }),
  'a deal with a bot': (line) => eventOf(line, 'chop-agreed')?.shares.some((s) => s.player.bot),
  'a deal in a satellite': (line, room) =>
    told(line, 'chop-agreed') && room.rules.prizes.kind === 'seats',
  'play after a deal': (line, room) => room.chop && told(line, 'bust-out'),
  'a crash in the talks': (line) =>
    line.kind === 'restored' && line.after.summary.chop?.stage === 'talks',
  'a split bounty': (line) =>
    told(line, 'bust-out') && line.event.bountyCents && line.event.by.length > 1,
  'a bounty that has grown': (line, room) =>
    eventOf(line, 'bust-out')?.bountyCents > room.rules.bounty.cents,
  'a bounty in a satellite': (line, room) =>
    told(line, 'bounty-won') && room.rules.prizes.kind === 'seats',
  'a bounty after a rebuy was turned down': (line, room) =>
    told(line, 'bounty-won') && room.rules.rebuys && !room.rebuysClosed,
  'a deal with bounties': (line, room) => told(line, 'chop-agreed') && room.rules.bounty.cents,
  'a disqualified player’s bounty': (line, room) =>
    told(line, 'removed', { reason: 'disqualified' }) && room.rules.bounty.cents,
  'a no-show’s bounty': (line, room) =>
    told(line, 'removed', { reason: 'no-show' }) && room.rules.bounty.cents,
  'a cancellation with bounties': (line, room) =>
    told(line, 'cancelled', { refunded: false }) && room.rules.bounty.cents,
  'a rebuy': (line) => told(line, 'chips-added', { kind: 'rebuy' }),
  'an add-on': (line) => told(line, 'chips-added', { kind: 'add-on' }),
  'a purchase refunded': (line) => line.kind === 'debt' && line.debt.kind === 'purchase-refund',
  'a refund with rebuys': (line, room) =>
    told(line, 'cancelled', { refunded: true }) && room.rules.purchasedCents,
  'a rebuy in hand-for-hand': (line, room) => told(line, 'rebuy-wait') && room.midRound,
  'a rebuy at the final table': (line) => told(line, 'rebuy-wait') && line.table === 0,
  'a crash in the wait for a rebuy': (line) =>
    line.kind === 'restored' && line.after.entries.some(({ notes }) => notes.deciding),
  'a third round': (line) => told(line, 'round-drawn', { round: 3 }),
  'a bracket’s bye taken late': (line, room) =>
    told(line, 'late-entry') &&
    room.rules.format.kind === 'shootout' &&
    room.rules.seatsPerTable === 2,
  'a shootout with no seat left': (line) => told(line, 'turned-away'),
  'a crash between rounds': (line) =>
    line.kind === 'restored' &&
    line.after.summary.stage?.stage === 'round' &&
    line.after.summary.stage.next?.waiting,
  'a crash before a final day': (line) =>
    line.kind === 'restored' &&
    line.after.summary.stage?.stage === 'final-day' &&
    line.after.summary.stage.next,
  'a short flight': (line) => told(line, 'flight-cancelled'),
  'a second stack': (line) => told(line, 'stack-given-up'),
  'an envelope for a knockout': (line) => eventOf(line, 'envelope-opened')?.victim,
  'envelopes on a final day': (line, room) =>
    told(line, 'envelopes-out') && room.rules.format.kind === 'flights',
  'a quartered pot': (line) => eventOf(line, 'awarded')?.awards[0].lowWinners?.length > 1,
  'a bounty in hi-lo': (line, room) =>
    told(line, 'bounty-won') && room.rules.game === 'omaha_hi_lo',
  'a change of game': (line) => told(line, 'level', { game: 'omaha' }),
  'a crash in an Omaha hand': (line) =>
    line.kind === 'restored' && line.after.tables.some((table) => table.openHand?.hand.setup.game),
  'a void hand': (line) => told(line, 'hand-ended', { voided: true }),
  'a seat won': (line) => line.kind === 'debt' && line.debt.kind === 'seat',
  'a time bank': (line) => eventOf(line, 'turn')?.turn.clock === 'time-bank',
  'time for a disconnection': (line) => eventOf(line, 'turn')?.turn.clock === 'disconnect',
  'blinds past the structure': (line) => eventOf(line, 'level')?.level > 10,
  'a re-entry': (line, room) =>
    line.kind === 'step' && line.entrants.some(({ playerId }) => room.players.has(playerId)),
  'an early close': (line, room) =>
    told(line, 'registration-closed') && line.at.levelClock < room.rules.lateRegistrationMs,
  'a crash in hand-for-hand': (line, room) => line.kind === 'restored' && room.midRound,
  'a late entry in hand-for-hand': (line, room) => told(line, 'late-entry') && room.midRound,
  'bust-outs at two tables in one round': (line, room) => {
    if (!told(line, 'bust-out') || !room.handForHand) return false;
    const { out, from } = room.players.get(eventOf(line, 'bust-out').player.playerId);
    return room.entries.some(
      (e) => out && e.out?.moment === out.moment && e.from.table !== from.table,
    );
  },
};

/** Too rare in whole events, and so left to the seeds of `chops.test.ts`. */
export const DEAL_SITUATIONS: Situations = {
  'a disqualification in the talks': (line, room) =>
    told(line, 'chop-failed') && room.step.type === 'floor',
  'a disqualification after a deal': (line, room) => room.chop && told(line, 'removed'),
  'a cancellation after a deal': (line, room) => room.chop && told(line, 'cancelled'),
  'a deal after rebuys': (line, room) => told(line, 'chop-agreed') && room.rules.purchasedCents,
};

export function situationsIn({ rules, lines }: Trace, situations = SITUATIONS): string[] {
  const room = new Room(rules);
  const met: string[] = [];
  let unmet = Object.entries(situations);
  for (const line of lines) {
    room.prepare(line);
    if (line.kind === 'settled') continue;
    const now = unmet.filter(([, arises]) => arises(line, room)).map(([name]) => name);
    if (now.length > 0) unmet = unmet.filter(([name]) => !now.includes(name));
    met.push(...now);
    room.takeIn(line);
  }
  return met;
}
