import { insertAct, type StoredAct } from '../db/log/acts';
import { findMember, type Member } from '../db/members/member';
import { invariant } from '../engine/invariant';
import { hasRole, type Role } from '../engine/members/roles';
import { transact, type ClubServices, type Work } from './command';
import type { Act } from './log/sentences';

export interface StaffWork extends Work {
  staff: Member;
  /** Adds the act to the admins' log, under the name of `staff`. */
  log: (facts: Act, about?: Omit<StoredAct, 'adminId' | 'facts'>) => Promise<void>;
}

type Command = <Result>(
  services: ClubServices,
  staffId: string,
  body: (work: StaffWork) => Promise<Result>,
) => Promise<Result>;

/** A page or the API has already refused anybody else politely, so here that is a bug, and throws. */
function needing(least: Role): Command {
  return (services, adminId, body) =>
    transact(services, async (work) => {
      const staff = await findMember(work.tx, adminId);
      invariant(
        staff?.status === 'active' && hasRole(staff.role, least),
        `only the role ${least} may do this`,
      );
      const log: StaffWork['log'] = (facts, about) =>
        insertAct(work.tx, { ...about, adminId, facts });
      return body({ ...work, staff, log });
    });
}

/** A command for a director or an admin. */
export const asStaff = needing('director');
export const asAdmin = needing('admin');
