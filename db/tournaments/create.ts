import { isDeepStrictEqual } from 'node:util';
import { MAX_CENTS } from '../../engine/credits';
import { must } from '../../engine/invariant';
import { prizePool, type PrizePlan } from '../../engine/prizes/plan';
import { HOUR_MS, MINUTE_MS, SECOND_MS, type Cents } from '../../engine/units';
import type { Sealer } from '../../runtime/sealing';
import { fromCents } from '../cents';
import { fieldProblems, invalid, type Checked } from '../field-problems';
import { refuse, type Refused } from '../outcome';
import type { Database, Sql } from '../pool';
import { finalProblems } from '../seasons/final';
import { commitToSecret, dropSecret } from '../shuffle/secret';
import { findStructure, type StoredStructure } from '../structures/structures';
import { lockTournament } from './lock';
import { checkTarget, feederProblems } from './satellites';
import {
  settingsProblems,
  tournamentSchema,
  type TournamentInput,
  type TournamentSettings,
} from './settings';
import { withRebuyTerms } from './stakes';

/** A form gives the start to the minute, so "now" is a little in the past when it arrives. */
const START_GRACE_MS = MINUTE_MS;
const FURTHEST_START_MS = 5 * 366 * 24 * HOUR_MS;

type Field = keyof TournamentSettings;

interface Prepared {
  settings: TournamentSettings;
  structure: StoredStructure;
  plan: PrizePlan;
  guaranteeCents: Cents;
}

/** Only an event with a checkable shuffle needs the sealer, for its secret. */
export function createTournament(
  db: Database,
  input: TournamentInput,
  sealer?: Sealer,
): Promise<Checked<Field, { id: string }>> {
  return db.transaction((tx) => insertTournament(tx, input, sealer));
}

/** `createTournament` for a caller that has more to write in the same transaction. */
export async function insertTournament(
  tx: Sql,
  input: TournamentInput,
  sealer?: Sealer,
): Promise<Checked<Field, { id: string }>> {
  const prepared = await prepare(tx, input, null);
  if (!prepared.ok) return prepared;
  const [made] = await tx<{ id: string }[]>`
    insert into tournaments ${tx(columns(tx, prepared, 0))} returning id`;
  const { id } = must(made);
  await writeAdmission(tx, id, prepared.settings);
  if (prepared.settings.checkableShuffle) await commitToSecret(tx, id, sealer);
  return { ok: true, id };
}

/** Replaces all the settings of an event that has not started. */
export async function updateTournament(
  tx: Sql,
  id: string,
  input: TournamentInput,
  sealer?: Sealer,
): Promise<Checked<Field> | Refused<'no-such-event' | 'already-started'>> {
  const event = await lockTournament(tx, id);
  if (!event) return refuse('no-such-event');
  if (event.status !== 'registering') return refuse('already-started');
  const prepared = await prepare(tx, input, id);
  if (!prepared.ok) return prepared;

  const { settings } = prepared;
  const problems = {
    ...(await finalProblems(tx, id, settings)),
    ...(await feederProblems(tx, id, settings)),
  };
  if (event.entries > 0) {
    const fixed = 'The price is fixed, because players have registered.';
    if (settings.buyInCents !== event.buyInCents) problems.buyInCents = fixed;
    if (settings.feeCents !== event.feeCents) problems.feeCents = fixed;
    const { bountyCents, progressiveBounty, rebuyTerms } = withRebuyTerms(settings);
    if (bountyCents !== event.bountyCents || progressiveBounty !== event.progressiveBounty) {
      problems.bountyCents = 'The bounty is fixed, because players have registered.';
    }
    if (!isDeepStrictEqual(rebuyTerms, event.rebuyTerms)) {
      problems.rebuySeconds = 'Rebuys and the add-on are fixed, because players have registered.';
    }
    if (settings.checkableShuffle !== event.checkableShuffle) {
      problems.checkableShuffle = 'The shuffle is fixed, because players have registered.';
    }
  }
  if ((settings.maxPlayers ?? Infinity) < event.entries) {
    problems.maxPlayers = `${event.entries} players have already registered.`;
  }
  if (!settings.tokenPlay && (await hasTokenEntries(tx, id))) {
    problems.tokenPlay = 'Players have registered by token. Unregister them first.';
  }
  if (Object.keys(problems).length > 0) return invalid(problems);

  await tx`update tournaments set ${tx(columns(tx, prepared, event.entries))} where id = ${id}`;
  await tx`delete from private.event_passwords where tournament_id = ${id}`;
  await tx`delete from private.event_guests where tournament_id = ${id}`;
  await writeAdmission(tx, id, settings);
  await (settings.checkableShuffle ? commitToSecret(tx, id, sealer) : dropSecret(tx, id));
  return { ok: true };
}

async function hasTokenEntries(sql: Sql, id: string): Promise<boolean> {
  const entries = await sql`
    select from tournament_entries
    where tournament_id = ${id} and status = 'waiting' and by_token limit 1`;
  return entries.length > 0;
}

async function prepare(
  tx: Sql,
  input: TournamentInput,
  id: string | null,
): Promise<Checked<Field, Prepared>> {
  const parsed = tournamentSchema.safeParse(input);
  if (!parsed.success) return fieldProblems(parsed.error);
  const settings = parsed.data;
  if (settings.type === 'SNG') settings.maxPlayers ??= settings.seatsPerTable;
  const { startsAt, targetId, guaranteedSeats } = settings;

  const problems = settingsProblems(settings);
  const untilStartMs = startsAt ? startsAt.getTime() - Date.now() : 0;
  if (untilStartMs < -START_GRACE_MS) problems.startsAt ??= 'That start is in the past.';
  if (untilStartMs > FURTHEST_START_MS) problems.startsAt ??= 'That start is over five years away.';
  const structure = await findStructure(tx, settings.structureId);
  if (!structure) problems.structureId = 'There is no such blind structure.';

  let plan: PrizePlan = settings.prizes;
  let { guaranteeCents } = settings;
  if (targetId && !problems.targetId) {
    const target = await checkTarget(tx, { id, targetId, startsAt });
    if (target.ok) {
      plan = { kind: 'seats', seatCostCents: target.seatCostCents };
      guaranteeCents += guaranteedSeats * target.seatCostCents;
    } else Object.assign(problems, target.problems);
  }
  if (guaranteeCents > MAX_CENTS) problems.guaranteedSeats = 'That guarantee is too large.';

  if (!structure || Object.keys(problems).length > 0) return invalid(problems);
  return { ok: true, settings, structure, plan, guaranteeCents };
}

function columns(sql: Sql, prepared: Prepared, entries: number) {
  const { settings, structure, plan, guaranteeCents } = prepared;
  const { structureId, buyInCents, feeCents, prizes, guaranteedSeats, ...rest } = settings;
  const { passwordHash, guestIds, guaranteeCents: _typed, ...others } = rest;
  const { bountyCents, rebuyTerms, ...sameName } = withRebuyTerms(others);
  const { startsAt, lateRegSeconds } = settings;
  return {
    ...sameName,
    minPlayers: settings.type === 'SNG' ? must(settings.maxPlayers) : settings.minPlayers,
    buyIn: fromCents(buyInCents),
    bounty: fromCents(bountyCents),
    rebuyTerms: rebuyTerms && sql.json({ ...rebuyTerms }),
    entryFee: fromCents(feeCents),
    guaranteed: fromCents(guaranteeCents),
    prizePool: fromCents(prizePool({ buyInCents, bountyCents, guaranteeCents }, entries)),
    prizePlan: sql.json(plan),
    blindStructureId: structureId,
    levels: sql.json(structure.levels.map((stage) => ({ ...stage }))),
    anteKind: structure.anteKind,
    lateRegUntil:
      startsAt && lateRegSeconds > 0
        ? new Date(startsAt.getTime() + lateRegSeconds * SECOND_MS)
        : null,
    hasPassword: passwordHash !== null,
    guestsOnly: guestIds !== null,
    overdue: false,
  };
}

async function writeAdmission(tx: Sql, id: string, settings: TournamentSettings): Promise<void> {
  const { passwordHash, guestIds } = settings;
  if (passwordHash !== null) {
    await tx`
      insert into private.event_passwords (tournament_id, password_hash)
      values (${id}, ${passwordHash})`;
  }
  if (guestIds !== null) {
    await tx`
      insert into private.event_guests (tournament_id, user_id)
      select ${id}, id from profiles where id = any(${guestIds}::uuid[])`;
  }
}
