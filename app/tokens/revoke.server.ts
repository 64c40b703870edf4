import { revokeToken, type Revoker } from '../../db/tokens/tokens';
import { ACCESS_CHANGES } from '../../live/subjects';
import type { RequestContext } from '../http/context';

/** A token that is gone already, or is not the revoker's, is left as it is. */
export async function revokeAndDisconnect(
  { db, bus }: Pick<RequestContext, 'db' | 'bus'>,
  tokenId: string,
  by: Revoker,
): Promise<void> {
  const revoked = await revokeToken(db, tokenId, by);
  if (revoked.ok) bus.publish(ACCESS_CHANGES, { playerId: revoked.memberId });
}
