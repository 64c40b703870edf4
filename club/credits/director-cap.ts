/** How much of the house's money a director may put at stake. An admin has no cap. */
import {
  insertCommitment,
  readCommitted,
  readCommittedTo,
  trimGuaranteeParts,
  type Purpose,
} from '../../db/credits/commitments';
import { lockWallet } from '../../db/credits/ledger';
import type { Member } from '../../db/members/member';
import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import type { Listing } from '../../db/tournaments/listing';
import { paidIntoPool } from '../../engine/prizes/plan';
import type { Cents } from '../../engine/units';
import type { Work } from '../command';
import type { StaffWork } from '../staff';

/** What they may still commit, or null for no limit. */
export async function houseMoneyLeft(
  sql: Sql,
  { id, role }: Pick<Member, 'id' | 'role'>,
): Promise<Cents | null> {
  const cap = role === 'admin' ? null : (await readClub(sql)).directorCapCents;
  return cap === null ? null : Math.max(0, cap - (await readCommitted(sql, id)));
}

/** As `houseMoneyLeft`, under a lock, so that two commands at once cannot both fit under the cap. */
export async function lockHouseMoney(
  { tx }: Work,
  staff: Member,
  wantedCents: Cents,
): Promise<Cents> {
  if (staff.role === 'admin' || wantedCents <= 0) return Infinity;
  await lockWallet(tx, staff.id);
  return (await houseMoneyLeft(tx, staff)) ?? Infinity;
}

/** Says whether it was within their cap. If not, it does not count. */
export async function commitHouseMoney(
  work: Work,
  staff: Member,
  tournamentId: string,
  cents: Cents,
  purpose?: Purpose,
): Promise<boolean> {
  if (cents > (await lockHouseMoney(work, staff, cents))) return false;
  if (staff.role !== 'admin' && cents > 0)
    await insertCommitment(work.tx, staff.id, tournamentId, cents, purpose);
  return true;
}

/**
 * For an act that decides who wins the overlay, such as starting early: whoever set the guarantee,
 * it then counts as this director's. Says whether it was within their cap.
 */
export async function takeOnOverlay(work: StaffWork, event: Listing): Promise<boolean> {
  const overlayCents =
    event.guaranteeCents - paidIntoPool(event, event.entries, event.purchasedCents);
  const ownCents = await readCommittedTo(work.tx, work.staff.id, event.id);
  return commitHouseMoney(work, work.staff, event.id, overlayCents - ownCents, { aboveCents: 0 });
}

/**
 * A rise counts against whoever makes it, and a cut frees whoever had put up the part that goes.
 * Says whether it was within their cap.
 */
export async function countGuarantee(
  work: Work,
  staff: Member,
  tournamentId: string,
  { fromCents, toCents }: Record<'fromCents' | 'toCents', Cents>,
): Promise<boolean> {
  if (toCents >= fromCents) {
    return commitHouseMoney(work, staff, tournamentId, toCents - fromCents, {
      aboveCents: fromCents,
    });
  }
  await trimGuaranteeParts(work.tx, tournamentId, toCents);
  return true;
}
