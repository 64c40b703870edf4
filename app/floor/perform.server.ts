import {
  announce,
  cancelAndRefund,
  moveStart,
  raiseGuarantee,
  startNow,
} from '../../db/floor/before-start';
import { actOnEvent, type EventAct, type Staff } from '../../db/floor/event-act';
import { enterBots, mutePlayer, registerMember, unregisterPlayer } from '../../db/floor/players';
import { recordAdminAct } from '../../db/log/acts';
import { findMember } from '../../db/members/member';
import { refuse, type Refused } from '../../db/outcome';
import type { Database, Sql } from '../../db/pool';
import { findListing } from '../../db/tournaments/details';
import type { Listing } from '../../db/tournaments/listing';
import { formatCredits } from '../../engine/credits';
import type { FloorCommand } from '../../engine/tournament/floor/commands';
import { MINUTE_MS } from '../../engine/units';
import { announceEntry, announceWallets } from '../../live/announce';
import type { Bus } from '../../live/bus';
import { ACCESS_CHANGES, floorCommands, WAKE } from '../../live/subjects';
import { hasEnded } from '../tournaments/listing-words';
import type { FloorAct } from './acts.server';
import type { ActRefusal } from './refusals';

export interface Desk {
  db: Database;
  bus: Bus;
  staff: Staff;
  event: Listing;
}

type Result = Promise<ActRefusal | null>;

/** Does it, logs it and shows it in the feed, or says why not. The caller has checked the rights. */
export async function performAct(desk: Desk, act: FloorAct): Result {
  const { db, bus, event } = desk;
  if (hasEnded(event)) return 'event-over';
  const refusal = await dispatch(desk, act);
  // An act that loses a race with the event's end gets the answer of one that comes after it.
  if (refusal) return (await isOverNow(db.sql, event.id)) ? 'event-over' : refusal;

  announceEntry(bus, event.id);
  if (act.intent === 'cancel') bus.publish(WAKE, { job: 'compute-payouts' });
  if (act.intent === 'register' || act.intent === 'unregister')
    announceWallets(bus, [act.memberId]);
  if (act.intent === 'mute' || act.intent === 'unmute') {
    bus.publish(ACCESS_CHANGES, { playerId: act.memberId });
  }
  return null;
}

async function isOverNow(sql: Sql, id: string): Promise<boolean> {
  const event = await findListing(sql, id);
  return event !== null && hasEnded(event);
}

async function dispatch(desk: Desk, act: FloorAct): Result {
  const { event, staff } = desk;
  const waiting = event.status === 'registering';
  switch (act.intent) {
    case 'start-now':
      return write(desk, startNow());
    case 'delay': {
      const from = Math.max(Date.now(), event.startsAt ?? 0);
      return write(desk, moveStart(new Date(from + act.minutes * MINUTE_MS)));
    }
    case 'move':
      return write(desk, moveStart(act.startsAt));
    case 'register':
      return write(desk, registerMember(act.memberId));
    case 'unregister':
      return write(desk, unregisterPlayer(act.memberId));
    case 'add-bots':
      return write(desk, enterBots(act.count));
    case 'mute':
    case 'unmute':
      return write(desk, mutePlayer(act.memberId, act.intent === 'mute'));
    case 'pause':
    case 'resume':
      return command(desk, { type: act.intent }, `${act.intent}d play`);
    case 'set-level': {
      const { level, minutes } = act;
      const time = minutes === null ? {} : { remainingMs: Math.round(minutes * MINUTE_MS) };
      const left = minutes === null ? '' : `, with ${minutes} min left`;
      return command(desk, { type: 'set-level', level, ...time }, `set level ${level}${left}`);
    }
    case 'extend':
      return command(
        desk,
        { type: 'extend-late-registration', byMs: act.minutes * MINUTE_MS },
        `extended late registration by ${act.minutes} min`,
      );
    case 'disqualify': {
      const member = await findMember(desk.db.sql, act.memberId);
      if (!member) return 'not-seated';
      return command(
        desk,
        { type: 'disqualify', playerId: member.id },
        `disqualified ${member.name}`,
      );
    }
    case 'announce':
      if (waiting) return write(desk, announce(staff.name, act.text));
      return command(desk, { type: 'announce', text: act.text }, `announced “${act.text}”`);
    case 'raise-guarantee':
      if (waiting) return write(desk, raiseGuarantee(act.guarantee));
      return command(
        desk,
        { type: 'raise-guarantee', toCents: act.guarantee },
        `raised the guarantee to ${formatCredits(act.guarantee)}`,
      );
    case 'cancel': {
      const refund = act.how === 'refund';
      if (waiting && refund) return write(desk, cancelAndRefund());
      const text = `cancelled the event and ${refund ? 'refunded everybody' : 'paid out the pool'}`;
      return command(desk, { type: 'cancel', refund }, text);
    }
  }
}

async function write({ db, bus, staff, event }: Desk, act: EventAct<Refused<ActRefusal>>): Result {
  const done = await actOnEvent<Refused<ActRefusal>>(db, staff, event.id, async (tx, locked) =>
    (await isOverNow(tx, locked.id)) ? refuse('event-over') : act(tx, locked),
  );
  if (!done.ok) return done.refusal;
  if (done.inPlay) {
    const note = { type: 'note', text: done.text } as const;
    await bus.request(floorCommands(event.id), { by: staff.name, command: note });
  }
  return null;
}

/** The host puts the act in the feed, in its own words. `text` is for the audit log. */
async function command({ db, bus, staff, event }: Desk, order: FloorCommand, text: string): Result {
  if (event.status === 'registering') return 'not-started';
  const reply = await bus.request(floorCommands(event.id), { by: staff.name, command: order });
  if (reply?.refusal) return reply.refusal;
  // With no reply it may or may not have been done, and the log must not miss it if it was.
  await recordAdminAct(db.sql, {
    adminId: staff.id,
    text: reply ? text : `${text} (sent, but not confirmed)`,
    tournamentId: event.id,
    memberId: order.type === 'disqualify' ? order.playerId : undefined,
  });
  return reply ? null : 'no-host';
}
