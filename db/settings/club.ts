import { must } from '../../engine/invariant';
import type { Cents } from '../../engine/units';
import { fromCents, toCents } from '../cents';
import type { Sql } from '../pool';

export const SIGN_UP_MODES = ['open', 'approval', 'invite'] as const;
export type SignUpMode = (typeof SIGN_UP_MODES)[number];

export const REFILL_PERIODS = ['never', 'day', 'week', 'month'] as const;
export type RefillPeriod = (typeof REFILL_PERIODS)[number];

export const SETUP_STEPS = ['identity', 'address', 'door'] as const;
export type SetupStep = (typeof SETUP_STEPS)[number];

export interface Club {
  name: string;
  /** As `#b3244a`. Pages use shades of it on which their text can be read. */
  colour: string;
  /** Plain text for the lobby. Either may be empty. */
  welcome: string;
  houseNotes: string;
  timeZone: string;
  /** An origin such as `https://poker.example.org`, or null until the owner has set it. */
  publicUrl: string | null;
  membersOnly: boolean;
  signUp: SignUpMode;
  startingCents: Cents;
  refillPeriod: RefillPeriod;
  refillToCents: Cents;
  /** The most house money that each director may commit in seven days, or null for no cap. */
  directorCapCents: Cents | null;
  /** A seat's card shows a few of its player's figures. */
  seatFigures: boolean;
  setupDone: SetupStep[];
}

type ClubRow = Omit<Club, 'startingCents' | 'refillToCents' | 'directorCapCents'> & {
  directorCap: string | null;
  startingCredits: string;
  refillTo: string;
};

export async function readClub(sql: Sql): Promise<Club> {
  const [row] = await sql<ClubRow[]>`
    select name, colour, welcome, house_notes,
      time_zone, public_url, members_only, sign_up, starting_credits, refill_period,
      refill_to, director_cap, seat_figures, to_jsonb(setup_done) as setup_done
    from club`;
  const { startingCredits, refillTo, directorCap, ...club } = must(row, 'the club has its row');
  return {
    ...club,
    startingCents: toCents(startingCredits),
    refillToCents: toCents(refillTo),
    directorCapCents: directorCap === null ? null : toCents(directorCap),
  };
}

export type ClubChanges = Partial<Omit<Club, 'setupDone'>>;

export async function updateClub(sql: Sql, changes: ClubChanges): Promise<void> {
  const { startingCents, refillToCents, directorCapCents: cap, ...rest } = changes;
  const columns = {
    ...rest,
    ...(startingCents !== undefined && { startingCredits: fromCents(startingCents) }),
    ...(refillToCents !== undefined && { refillTo: fromCents(refillToCents) }),
    ...(cap !== undefined && { directorCap: cap === null ? null : fromCents(cap) }),
  };
  await sql`update club set ${sql(columns)}`;
}

export async function lockClub(tx: Sql): Promise<Club> {
  await tx`select from club for no key update`;
  return readClub(tx);
}

export async function markSetupDone(tx: Sql, step: SetupStep): Promise<void> {
  await tx`update club set setup_done = array_remove(setup_done, ${step}) || ${step}::text`;
}
