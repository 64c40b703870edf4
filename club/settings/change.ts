import {
  lockClub,
  markSetupDone,
  updateClub,
  type Club,
  type ClubChanges,
  type SetupStep,
} from '../../db/settings/club';
import { listScheduled, lockSchedule } from '../../db/tournaments/satellites';
import { momentOf, wallClockOf } from '../../engine/club-time';
import { must } from '../../engine/invariant';
import { invalid, type Checked, type Refused } from '../../engine/outcome';
import { MINUTE_MS } from '../../engine/units';
import { announceAccess } from '../../live/announce';
import { transact, type ClubServices } from '../command';
import type { Act } from '../log/sentences';
import { changesSince } from '../revision';
import { asAdmin } from '../staff';
import {
  settleClashes,
  type ClashAnswer,
  type Clashed,
  type OrderRefusal,
} from '../tournaments/move';

/** One of the forms that set up the club, with the settings that it holds. */
export type ClubChange = Extract<
  Act,
  {
    type:
      'identity' | 'look' | 'address' | 'access' | 'allowance' | 'director-cap' | 'seat-figures';
  }
>;

const STEPS: Partial<Record<ClubChange['type'], SetupStep>> = {
  identity: 'identity',
  address: 'address',
  access: 'door',
};

type ClubChanged = Checked<keyof ClubChanges> | Clashed | Refused<OrderRefusal>;

/** The settings that each form holds. */
const FORMS: Record<ClubChange['type'], (keyof ClubChanges)[]> = {
  identity: ['name', 'timeZone'],
  look: ['colour', 'welcome', 'houseNotes'],
  address: ['publicUrl'],
  access: ['signUp', 'membersOnly'],
  allowance: ['startingCents', 'refillPeriod', 'refillToCents'],
  'director-cap': ['directorCapCents'],
  'seat-figures': ['seatFigures'],
};

/** A new time zone asks first what is to become of the events that are scheduled. */
export function changeClub(
  services: ClubServices,
  adminId: string,
  { type, ...sent }: ClubChange,
  { revision, answer }: { revision?: string; answer?: ClashAnswer } = {},
): Promise<ClubChanged> {
  return asAdmin(services, adminId, async (work) => {
    await lockSchedule(work.tx);
    const club = await lockClub(work.tx);
    const edit = changesSince<ClubChanges>(revision, club, sent);
    if (!edit.ok) return edit;
    const { changes } = edit;
    const after = { ...club, ...changes };
    if (type === 'allowance' && after.refillPeriod !== 'never' && after.refillToCents === 0) {
      return invalid({ refillToCents: 'Enter an amount above zero.' });
    }
    const settings = Object.fromEntries(
      Object.keys(sent).map((key) => [key, after[key as keyof Club]]),
    );
    await updateClub(work.tx, settings);
    await work.log({ type, ...settings } as ClubChange);
    if (STEPS[type]) await markSetupDone(work.tx, STEPS[type]);
    if (type === 'access') announceAccess(work.bus, null);
    if (after.timeZone === club.timeZone) return { ok: true };
    const clashes = (await listScheduled(work.tx)).flatMap(({ id, name, startsAt }) => {
      const from = must(startsAt);
      const to = must(momentOf(wallClockOf(from, club.timeZone), after.timeZone));
      const state = to > Date.now() ? ('coming' as const) : ('too-near' as const);
      return from > Date.now() && Math.abs(to - from) >= MINUTE_MS
        ? { id, name, state, from, to }
        : [];
    });
    return settleClashes(work, clashes, after.timeZone, answer);
  });
}

/** Any of the settings, all or nothing. Each form that holds one of them is saved, and logged. */
export function editClub(
  services: ClubServices,
  adminId: string,
  changes: ClubChanges,
  answer?: ClashAnswer,
): Promise<ClubChanged> {
  return transact<ClubChanged>(services, async (work) => {
    await lockSchedule(work.tx);
    const after = { ...(await lockClub(work.tx)), ...changes };
    for (const [type, settings] of Object.entries(FORMS)) {
      if (!settings.some((setting) => setting in changes)) continue;
      const form = { type, ...Object.fromEntries(settings.map((key) => [key, after[key]])) };
      const changed = await changeClub(work, adminId, form as ClubChange, { answer });
      if (!changed.ok) return changed;
    }
    return { ok: true };
  });
}
