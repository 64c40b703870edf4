import { listEntryStatuses } from '../../db/entries/entries';
import { insertStaffEntry } from '../../db/entries/staff-entries';
import { insertAct } from '../../db/log/acts';
import { updateProfile } from '../../db/members/profiles';
import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import { setGuarantee, setMinPlayers, setStart } from '../../db/tournaments/changes';
import { countFlights } from '../../db/tournaments/flights';
import { findListing, type Listing } from '../../db/tournaments/listing';
import { lockSchedule } from '../../db/tournaments/satellites';
import { isInPerson } from '../../engine/event/format';
import { mostSpentOnChips } from '../../engine/event/rebuys';
import { must } from '../../engine/invariant';
import { refuse, type Outcome, type Refused } from '../../engine/outcome';
import { digestOf } from '../../engine/tournament/floor/cancellation';
import type { PlayCommand } from '../../engine/tournament/floor/commands';
import { MINUTE_MS, type Cents } from '../../engine/units';
import { announceAccess, announceEntry } from '../../live/announce';
import { floorCommands } from '../../live/subjects';
import { lockEvent, transact, type ClubServices } from '../command';
import { commitHouseMoney, countGuarantee, takeOnOverlay } from '../credits/director-cap';
import { addBots } from '../entries/add-bots';
import { register, unregister } from '../entries/register';
import type { Act } from '../log/sentences';
import { asStaff, type StaffWork } from '../staff';
import { cancelBeforeStart, findSatellites, releaseSatellites } from '../tournaments/cancel';
import { moveStarts } from '../tournaments/move';
import { recordNote, refOfMember } from '../tournaments/notes';
import type { ActRefusal, FloorAct } from './acts';

/** Done, or checked and left for the event's host to do. */
type Step = Outcome<ActRefusal, { forHost?: PlayCommand }>;

/** Does it, logs it and shows it in the feed, or says why not. */
export async function actOnFloor(
  services: ClubServices,
  staffId: string,
  id: string,
  act: FloorAct,
): Promise<Outcome<ActRefusal>> {
  const cancel = act.intent === 'cancel' ? act : null;
  const shownSatellites = cancel?.shownSatellites;
  const begun = await asStaff(services, staffId, async (work) => {
    if (['delay', 'move', 'cancel'].includes(act.intent)) await lockSchedule(work.tx);
    const event = await lockEvent(work, id);
    if (!event) return refuse('no-such-event');
    if (event.endedAt !== null) return refuse('event-over');
    if (isInPerson(event) && ['start-now', 'add-bots'].includes(act.intent))
      return refuse('in-person');
    if (event.recordedOnly && act.intent === 'raise-guarantee') return refuse('recorded-only');
    if ((await steersOverlay(work, event, act)) && !(await takeOnOverlay(work, event)))
      return refuse('overlay-over-cap');
    if (shownSatellites && shownSatellites !== (await findSatellites(work.tx, event)).shown)
      return refuse('figures-changed');
    const step = await (event.status === 'registering' ? beforeStart : inPlay)(work, event, act);
    return step.ok ? { ...step, by: refOfMember(work.staff) } : step;
  });
  if (!begun.ok) return begun;
  const { by, forHost: note } = begun;
  if (!note) return { ok: true };

  const reply = await services.bus.request(floorCommands(id), {
    by,
    command: { ...note, shown: cancel?.shown },
  });
  if (reply?.refusal) return refuse(reply.refusal);
  const memberId = note.type === 'disqualify' ? note.playerId : undefined;
  const event = await transact(services, async ({ tx }) => {
    const event = must(await findListing(tx, id));
    // An act that loses a race with the event's end gets the answer of one that comes after it.
    if (!reply && event.endedAt !== null && !cancel) return event;
    // With no reply it may or may not have been done, and the log must not miss it if it was.
    const facts: Act = { type: 'event', note, ...(!reply && { unconfirmed: true }) };
    await insertAct(tx, { adminId: staffId, facts, tournamentId: id, memberId });
    return event;
  });
  if (!reply) return refuse(event.endedAt === null ? 'no-host' : 'event-over');
  if (cancel) {
    await transact(services, async (work) => {
      await lockSchedule(work.tx);
      // The event is cancelled by now, so a new target that has just gone gives way to the default.
      const released = await releaseSatellites(work, event, by, cancel.satellites);
      if (!released.ok) await releaseSatellites(work, event, by);
    });
  }
  return { ok: true };
}

/** Whether the act could hand the guarantee to whoever is in the event just now. */
async function steersOverlay(
  { tx, staff }: StaffWork,
  event: Listing,
  act: FloorAct,
): Promise<boolean> {
  switch (act.intent) {
    case 'start-now':
      return (event.startsAt ?? Infinity) > Date.now();
    case 'move':
      return act.startsAt.getTime() < (event.startsAt ?? 0);
    case 'set-next-start': {
      const next = event.days?.find(({ state }) => state === 'coming');
      return (act.startsAt?.getTime() ?? Date.now()) < (next?.startsAt ?? 0);
    }
    case 'cancel':
      return act.how === 'pay-out';
    case 'unregister':
    case 'disqualify':
      return (
        act.memberId !== staff.id && (await listEntryStatuses(tx, event.id, staff.id)).length > 0
      );
    default:
      return false;
  }
}

async function beforeStart(work: StaffWork, event: Listing, act: FloorAct): Promise<Step> {
  const { tx } = work;
  const { id, type } = event;
  switch (act.intent) {
    case 'start-now':
      if ((await starters(tx, event)) < (type === 'SNG' ? 2 : event.minPlayers))
        return refuse('too-few-players');
      // A sit-and-go's minimum is its size, for which it is no longer waiting.
      if (type === 'SNG') await setMinPlayers(tx, id, 2);
      await setStart(tx, id, null);
      announceEntry(work.bus, id);
      return recordNote(work, event, { type: 'start' });
    case 'delay':
    case 'move': {
      if (type === 'SNG') return refuse('starts-when-full');
      const from = Math.max(Date.now(), event.startsAt ?? 0);
      const to = act.intent === 'move' ? act.startsAt.getTime() : from + toMs(act.minutes);
      if (act.intent === 'delay' && to >= (event.days?.[1]?.startsAt ?? Infinity))
        return refuse('after-next-flight');
      return to > Date.now()
        ? moveStarts(work, [{ id, to }], act.intent === 'move')
        : refuse('in-the-past');
    }
    case 'announce':
      return recordNote(work, event, { type: 'announce', text: act.text });
    case 'raise-guarantee': {
      const refusal = await commitGuarantee(work, event, act.guarantee);
      if (refusal) return refusal;
      await setGuarantee(tx, id, act.guarantee);
      return recordNote(work, event, { type: 'raise-guarantee', toCents: act.guarantee });
    }
    case 'cancel': {
      if (act.how === 'pay-out') return refuse('not-started');
      const owed = await cancelBeforeStart(work, event, 'admin');
      if (act.shown && act.shown !== digestOf(owed)) return refuse('figures-changed');
      await recordNote(work, event, { type: 'cancel', refund: true });
      return releaseSatellites(work, event, refOfMember(work.staff), act.satellites);
    }
    default:
      return (await atAnyTime(work, event, act)) ?? refuse('not-started');
  }
}

async function starters(tx: Sql, event: Listing): Promise<number> {
  if (!event.days) return event.entries;
  return (await countFlights(tx, event.id)).find(({ flight }) => flight === 1)?.entries ?? 0;
}

async function inPlay(work: StaffWork, event: Listing, act: FloorAct): Promise<Step> {
  const host = (forHost: PlayCommand): Step => ({ ok: true, forHost });
  switch (act.intent) {
    case 'pause':
    case 'resume':
      return host({ type: act.intent });
    case 'set-level': {
      const time = act.minutes === null ? {} : { remainingMs: toMs(act.minutes) };
      return host({ type: 'set-level', level: act.level, ...time });
    }
    case 'set-break':
      return host({ type: 'set-break', remainingMs: toMs(act.minutes) });
    case 'set-next-start': {
      const at = act.startsAt?.getTime() ?? Date.now();
      if (act.startsAt && at <= Date.now()) return refuse('in-the-past');
      return host({ type: 'set-next-start', at, timeZone: (await readClub(work.tx)).timeZone });
    }
    case 'extend':
      return host({ type: 'extend-late-registration', byMs: toMs(act.minutes) });
    case 'disqualify':
      // A qualifier may be waiting for a later flight, which they can then no longer play.
      if ((await listEntryStatuses(work.tx, event.id, act.memberId)).includes('qualified')) {
        await unregister(work, { tournamentId: event.id, userId: act.memberId });
      }
      return host({ type: 'disqualify', playerId: act.memberId });
    case 'announce':
      return host({ type: 'announce', text: act.text });
    case 'raise-guarantee':
      if (!event.registrationOpen) return refuse('registration-closed');
      return (
        (await commitGuarantee(work, event, act.guarantee)) ??
        host({ type: 'raise-guarantee', toCents: act.guarantee })
      );
    case 'cancel':
      return host({ type: 'cancel', refund: act.how === 'refund' });
    default:
      return (await atAnyTime(work, event, act)) ?? refuse('already-started');
  }
}

/** Null for any other act. */
async function atAnyTime(work: StaffWork, event: Listing, act: FloorAct): Promise<Step | null> {
  const { tx, staff } = work;
  switch (act.intent) {
    case 'register': {
      // The member pays as usual, but needs no password or place on the guest list.
      const { memberId: userId, flight } = act;
      const entered = await register(work, {
        tournamentId: event.id,
        userId,
        flight,
        vouchedFor: true,
      });
      if (!entered.ok) return entered;
      if (userId !== staff.id) await insertStaffEntry(tx, entered.entryId, userId, staff.id);
      return recordNote(work, event, { type: entered.reEntry ? 're-enter' : 'register' }, userId);
    }
    case 'unregister': {
      const left = await unregister(work, { tournamentId: event.id, userId: act.memberId });
      return left.ok ? recordNote(work, event, { type: 'unregister' }, act.memberId) : left;
    }
    case 'add-bots': {
      const added = await addBots(work, event.id, act.count, act.flight, act);
      if (!added.ok) return added;
      // Their fees come straight back to the house.
      const cents = act.count * (event.buyInCents + mostSpentOnChips(event.rebuyTerms));
      if (!(await commitHouseMoney(work, staff, event.id, cents))) return refuse('over-cap');
      return recordNote(work, event, { type: 'add-bots', count: act.count });
    }
    case 'mute':
    case 'unmute':
      if ((await listEntryStatuses(tx, event.id, act.memberId)).length === 0)
        return refuse('not-registered');
      // It holds at every table in the club, until it is lifted.
      await updateProfile(tx, act.memberId, { muted: act.intent === 'mute' });
      announceAccess(work.bus, act.memberId);
      return recordNote(work, event, { type: act.intent }, act.memberId);
    default:
      return null;
  }
}

async function commitGuarantee(
  work: StaffWork,
  event: Listing,
  toCents: Cents,
): Promise<Refused<ActRefusal> | null> {
  if (toCents <= event.guaranteeCents) return refuse('guarantee-not-higher');
  const fromCents = event.guaranteeCents;
  const allowed = await countGuarantee(work, work.staff, event.id, { fromCents, toCents });
  return allowed ? null : refuse('over-cap');
}

function toMs(minutes: number): number {
  return Math.round(minutes * MINUTE_MS);
}
