import type { Member } from '../../db/members/member';

/** A record is kept against other members only, and goes when either closes their account. */
export function isOpponentOf(viewerId: string, member: Member | null): member is Member {
  if (!member || member.bot || member.id === viewerId) return false;
  return member.status === 'active' || member.status === 'suspended';
}
