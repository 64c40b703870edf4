import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import { recordAdminAct } from '../log/acts';
import type { Database, Sql } from '../pool';

export const SIGN_UP_MODES = ['open', 'approval', 'invite'] as const;
export type SignUpMode = (typeof SIGN_UP_MODES)[number];

export const REFILL_PERIODS = ['never', 'day', 'week', 'month'] as const;
export type RefillPeriod = (typeof REFILL_PERIODS)[number];

export const SETUP_STEPS = ['identity', 'address', 'door'] as const;
export type SetupStep = (typeof SETUP_STEPS)[number];

export interface Club {
  name: string;
  timeZone: string;
  /** An origin such as `https://poker.example.org`, or null until the owner has set it. */
  publicUrl: string | null;
  membersOnly: boolean;
  signUp: SignUpMode;
  startingCents: Cents;
  refillPeriod: RefillPeriod;
  refillToCents: Cents;
  setupDone: SetupStep[];
}

type ClubRow = Omit<Club, 'startingCents' | 'refillToCents'> & {
  startingCredits: string;
  refillTo: string;
};

export async function readClub(sql: Sql): Promise<Club> {
  const [row] = await sql<ClubRow[]>`
    select name, time_zone, public_url, members_only, sign_up, starting_credits, refill_period,
      refill_to, to_jsonb(setup_done) as setup_done
    from club`;
  const { startingCredits, refillTo, ...club } = must(row, 'the club has its row');
  return { ...club, startingCents: toCents(startingCredits), refillToCents: toCents(refillTo) };
}

export type ClubChanges = Partial<Omit<Club, 'setupDone'>>;

export async function updateClub(sql: Sql, changes: ClubChanges): Promise<void> {
  const { startingCents, refillToCents, ...rest } = changes;
  const columns = {
    ...rest,
    ...(startingCents !== undefined && { startingCredits: fromCents(startingCents) }),
    ...(refillToCents !== undefined && { refillTo: fromCents(refillToCents) }),
  };
  await sql`update club set ${sql(columns)}`;
}

/** An admin's change. `text` is how the log tells it, and `step` what it ticks off the checklist. */
export async function changeClub(
  db: Database,
  changes: ClubChanges,
  { step, ...act }: { adminId: string; text: string; step?: SetupStep },
): Promise<void> {
  await db.transaction(async (tx) => {
    await updateClub(tx, changes);
    if (step) {
      await tx`update club set setup_done = array_remove(setup_done, ${step}) || ${step}::text`;
    }
    await recordAdminAct(tx, act);
  });
}
