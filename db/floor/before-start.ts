/** What the floor can do to an event that has not started. After that, its host takes commands. */
import { wallClockOf } from '../../engine/club-time';
import { formatCredits } from '../../engine/credits';
import type { Cents } from '../../engine/units';
import { fromCents } from '../cents';
import { refuse, type Refused } from '../outcome';
import type { Sql } from '../pool';
import { readClub } from '../settings/club';
import { cancelWithin, type CancelRefusal } from '../tournaments/cancel';
import { appendFeed } from '../tournaments/feed';
import type { EventAct } from './event-act';

type Act<Code extends string> = EventAct<Refused<Code | 'already-started'>>;

function beforeStart<Code extends string>(act: Act<Code>): Act<Code> {
  return async (tx, event) =>
    event.status === 'registering' ? act(tx, event) : refuse('already-started');
}

async function setStart(tx: Sql, id: string, at: Date | null): Promise<void> {
  const start = tx`coalesce(${at}::timestamptz, now())`;
  await tx`
    update tournaments
    set starts_at = ${start}, overdue = false,
      late_reg_until = ${start} + make_interval(secs => nullif(late_reg_seconds, 0))
    where id = ${id}`;
}

export function startNow(): Act<'too-few-players'> {
  return beforeStart(async (tx, { id, type, entries, minPlayers }) => {
    if (entries < (type === 'SNG' ? 2 : minPlayers)) return refuse('too-few-players');
    // A sit-and-go's minimum is its size, for which it is no longer waiting.
    if (type === 'SNG') await tx`update tournaments set min_players = 2 where id = ${id}`;
    await setStart(tx, id, null);
    return { ok: true, text: 'started the event' };
  });
}

export type MoveRefusal = 'starts-when-full' | 'in-the-past' | 'after-target' | 'before-satellite';

export function moveStart(at: Date): Act<MoveRefusal> {
  return beforeStart<MoveRefusal>(async (tx, { id, type }) => {
    if (type === 'SNG') return refuse('starts-when-full');
    if (at.getTime() <= Date.now()) return refuse('in-the-past');
    const [clash] = await tx<{ feeder: boolean }[]>`
      select target_id is not distinct from ${id} as feeder from tournaments
      where status = 'registering' and (
        (target_id = ${id} and starts_at >= ${at})
        or (id = (select target_id from tournaments where id = ${id}) and starts_at <= ${at}))`;
    if (clash) return refuse(clash.feeder ? 'before-satellite' : 'after-target');

    await setStart(tx, id, at);
    const { timeZone } = await readClub(tx);
    const time = wallClockOf(at.getTime(), timeZone).replace('T', ' ');
    return { ok: true, text: `moved the start to ${time} (${timeZone})` };
  });
}

export function raiseGuarantee(toCents: Cents): Act<'guarantee-not-higher'> {
  return beforeStart(async (tx, { id }) => {
    const amount = fromCents(toCents);
    const raised = await tx`
      update tournaments set guaranteed = ${amount}, prize_pool = greatest(prize_pool, ${amount})
      where id = ${id} and guaranteed < ${amount}`;
    if (raised.count === 0) return refuse('guarantee-not-higher');
    return { ok: true, text: `raised the guarantee to ${formatCredits(toCents)}` };
  });
}

export function announce(by: string, text: string): Act<never> {
  return beforeStart<never>(async (tx, { id }) => {
    await appendFeed(tx, id, { type: 'announcement', by, text });
    return { ok: true, text: `announced “${text}”`, inFeed: true };
  });
}

export function cancelAndRefund(): Act<CancelRefusal> {
  return async (tx, { id }) => {
    const cancelled = await cancelWithin(tx, id, 'admin');
    return cancelled.ok ? { ok: true, text: 'cancelled the event' } : cancelled;
  };
}
