/** Moving starts, by hand or because a schedule has changed. The caller holds `lockSchedule`. */
import { enqueue } from '../../db/messages/queue';
import { readClub } from '../../db/settings/club';
import { setDays, setStart } from '../../db/tournaments/changes';
import { findLateSatellite } from '../../db/tournaments/satellites';
import { readTerms } from '../../db/tournaments/terms';
import { dayStarts } from '../../engine/event/day-starts';
import { comingDays } from '../../engine/event/flights';
import { refuse, type Outcome, type Refused } from '../../engine/outcome';
import type { MadeEvent } from '../../engine/templates/clashes';
import { lockEvent } from '../command';
import { digest } from '../revision';
import type { StaffWork } from '../staff';
import { recordNote } from './notes';

export type OrderRefusal = 'after-target' | 'before-satellite';

/** An event that was made under the old schedule, and when the new one would hold it. */
export interface StartClash {
  id: string;
  name: string;
  /** `too-near`: its new time has passed, so it cannot move. */
  state: MadeEvent['state'] | 'too-near';
  from: number;
  to: number;
}

/** `both` leaves the old events, and has the new schedule make its own as well. */
export const CLASH_CHOICES = ['move', 'keep', 'both'] as const;

export interface ClashAnswer {
  choice: (typeof CLASH_CHOICES)[number];
  /** From the refusal that asked. */
  shown: string;
}

/** The command asks, and does nothing until it is sent again with an answer. */
export interface Clashed extends Refused<'clash'> {
  clashes: StartClash[];
  timeZone: string;
  shown: string;
}

export async function settleClashes(
  work: StaffWork,
  clashes: StartClash[],
  timeZone: string,
  answer?: ClashAnswer,
): Promise<Outcome<OrderRefusal> | Clashed> {
  const shown = digest(clashes);
  if (clashes.length === 0) return { ok: true };
  if (answer?.shown !== shown) return { ...refuse('clash'), clashes, timeZone, shown };
  const coming = clashes.filter(({ state }) => state === 'coming');
  return answer.choice === 'move' ? moveStarts(work, coming, true) : { ok: true };
}

/** A `planned` start is also the one that a copy of the event, and its later flights, go by. */
export async function moveStarts(
  work: StaffWork,
  moves: { id: string; to: number }[],
  planned: boolean,
): Promise<Outcome<OrderRefusal>> {
  const { timeZone } = await readClub(work.tx);
  for (const { id, to } of moves) {
    const event = await lockEvent(work, id);
    if (event?.status !== 'registering') continue;
    await setStart(work.tx, id, new Date(to), planned);
    if (planned && event.days) {
      const { laterStarts } = (await readTerms(work.tx, id)).settings;
      await setDays(work.tx, id, comingDays(dayStarts(to, laterStarts, timeZone)));
    }
    await enqueue(work.tx, { kind: 'moved', tournamentId: id, facts: { at: to } });
    await recordNote(work, event, { type: 'move-start', at: to, timeZone });
  }
  const ids = moves.map(({ id }) => id);
  const late = await findLateSatellite(work.tx, ids);
  if (late) return refuse(ids.includes(late) ? 'after-target' : 'before-satellite');
  return { ok: true };
}
