import type { ReactElement } from 'react';
import type { Member } from '../../db/members/member';
import { Badge } from '../ui/Badge';

/** Whatever sets a member apart from an ordinary one. */
export function MemberMarks({
  role,
  status,
  muted,
}: Pick<Member, 'role' | 'status' | 'muted'>): ReactElement {
  return (
    <>
      {role !== 'member' && <Badge tone="accent">{role === 'admin' ? 'Admin' : 'Director'}</Badge>}
      {status === 'pending' && <Badge tone="info">Waiting</Badge>}
      {status === 'suspended' && <Badge tone="danger">Suspended</Badge>}
      {status === 'guest' && <Badge>Guest</Badge>}
      {status === 'deleted' && <Badge>Closed</Badge>}
      {muted && <Badge>Muted</Badge>}
    </>
  );
}
