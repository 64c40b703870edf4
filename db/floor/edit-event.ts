import { isDeepStrictEqual } from 'node:util';
import { formatCredits } from '../../engine/credits';
import { must } from '../../engine/invariant';
import type { Sealer } from '../../runtime/sealing';
import { invalid, type Checked, type Invalid } from '../field-problems';
import { recordAdminAct } from '../log/acts';
import type { Refused } from '../outcome';
import type { Database, Sql } from '../pool';
import { insertTournament, updateTournament } from '../tournaments/create';
import { findListing, findTournament, type TournamentDetails } from '../tournaments/details';
import type { TournamentInput, TournamentSettings } from '../tournaments/settings';
import { NO_REBUYS, REBUY_FIELDS } from '../tournaments/stakes';
import type { EventAct } from './event-act';

type Field = keyof TournamentSettings;

/** For the feed, which tells those who have registered what has changed under them. */
const SUBJECTS: Record<string, Field[]> = {
  name: ['name'],
  start: ['startsAt'],
  price: ['buyInCents', 'feeCents'],
  bounty: ['bountyCents', 'progressiveBounty'],
  rebuys: REBUY_FIELDS,
  guarantee: ['guaranteeCents', 'guaranteedSeats'],
  prizes: ['prizes', 'type', 'targetId'],
  'rule on deals': ['allowChops'],
  field: ['minPlayers', 'maxPlayers', 'seatsPerTable'],
  'starting stack': ['startingStack'],
  'late registration': ['lateRegSeconds', 'maxReEntries', 'removeNoShows'],
  clocks: ['actionSeconds', 'timeBankSeconds', 'disconnectSeconds', 'hourlyBreaks'],
  shuffle: ['checkableShuffle'],
  admission: ['passwordHash', 'ticketsOnly', 'guestIds'],
  'rule on play by token': ['tokenPlay'],
};

export function createEvent(
  db: Database,
  adminId: string,
  settings: TournamentInput,
  sealer: Sealer,
): Promise<Checked<Field, { id: string }>> {
  return db.transaction(async (tx) => {
    const made = await insertTournament(tx, settings, sealer);
    if (made.ok) {
      await recordAdminAct(tx, { adminId, text: 'created the event', tournamentId: made.id });
    }
    return made;
  });
}

/** The settings that would make this event again. */
export async function settingsOf(sql: Sql, event: TournamentDetails): Promise<TournamentSettings> {
  const { id, plan, guaranteeCents } = event;
  const [door] = await sql<{ passwordHash: string | null; guestIds: string[] }[]>`
    select
      (select password_hash from private.event_passwords where tournament_id = ${id}) as password_hash,
      (select coalesce(jsonb_agg(user_id order by user_id), '[]') from private.event_guests
        where tournament_id = ${id}) as guest_ids`;
  const { passwordHash, guestIds } = must(door);
  const inSeats = plan.kind === 'seats' && guaranteeCents % plan.seatCostCents === 0;
  return {
    name: event.name,
    type: event.type,
    structureId: event.structureId,
    startsAt: event.startsAt === null || event.type === 'SNG' ? null : new Date(event.startsAt),
    buyInCents: event.buyInCents,
    feeCents: event.feeCents,
    bountyCents: event.bountyCents,
    progressiveBounty: event.progressiveBounty,
    ...(event.rebuyTerms ?? NO_REBUYS),
    guaranteeCents: inSeats ? 0 : guaranteeCents,
    guaranteedSeats: inSeats ? guaranteeCents / plan.seatCostCents : 0,
    prizes: plan.kind === 'seats' ? { kind: 'standard' } : plan,
    allowChops: event.allowChops,
    targetId: event.targetId,
    startingStack: event.startingStack,
    seatsPerTable: event.seatsPerTable,
    minPlayers: event.type === 'SNG' ? 2 : event.minPlayers,
    maxPlayers: event.maxPlayers,
    lateRegSeconds: event.lateRegSeconds,
    maxReEntries: event.maxReEntries,
    actionSeconds: event.actionSeconds,
    timeBankSeconds: event.timeBankSeconds,
    disconnectSeconds: event.disconnectSeconds,
    hourlyBreaks: event.hourlyBreaks,
    removeNoShows: event.removeNoShows,
    checkableShuffle: event.checkableShuffle,
    passwordHash,
    ticketsOnly: event.ticketsOnly,
    tokenPlay: event.tokenPlay,
    guestIds: event.guestsOnly ? guestIds : null,
  };
}

/** With `keepLevels` the event keeps the blinds that it copied, though their structure has changed. */
export function editEvent(
  settings: TournamentSettings,
  keepLevels: boolean,
  sealer: Sealer,
): EventAct<Invalid<Field> | Refused<'no-such-event' | 'already-started'>> {
  return async (tx, { id, status }) => {
    const before = must(await findTournament(tx, id));
    const old = await settingsOf(tx, before);
    if (status === 'registering' && before.entries > 0) {
      const target = await findListing(tx, settings.targetId ?? '');
      const seatsCents =
        settings.guaranteedSeats * (target ? target.buyInCents + target.feeCents : 0);
      if (settings.guaranteeCents + seatsCents < before.guaranteeCents) {
        const problem = `Players have registered for a guarantee of ${formatCredits(before.guaranteeCents)}, so it can only rise.`;
        return invalid<Field>({ [target ? 'guaranteedSeats' : 'guaranteeCents']: problem });
      }
    }

    const updated = await updateTournament(tx, id, settings, sealer);
    if (!updated.ok) return updated;
    if (keepLevels) {
      await tx`
        update tournaments
        set levels = ${JSON.stringify(before.levels)}::text::jsonb, ante_kind = ${before.anteKind}
        where id = ${id}`;
    }

    const after = must(await findTournament(tx, id));
    const now = await settingsOf(tx, after);
    const changed = Object.entries(SUBJECTS)
      .filter(([, fields]) => fields.some((field) => !isDeepStrictEqual(old[field], now[field])))
      .map(([subject]) => subject);
    if (!isDeepStrictEqual([before.levels, before.anteKind], [after.levels, after.anteKind])) {
      changed.push('blinds');
    }
    return changed.length > 0
      ? { ok: true, text: `changed the ${new Intl.ListFormat('en-GB').format(changed)}` }
      : { ok: true, text: 'saved the event unchanged', inFeed: true };
  };
}
