/** What a member wants to be told. */

import { storeChoices } from '../../db/messages/choices';
import { WAYS, type Choices } from '../../engine/messages/kinds';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Sealer } from '../../runtime/sealing';
import { transact, type ClubServices } from '../command';

const CONTEXT = 'unsubscribe';

/** A way that is left out stays as it is. */
export function chooseMessages(
  services: ClubServices,
  userId: string,
  choices: Partial<Choices>,
): Promise<void> {
  return transact(services, async ({ tx }) => {
    for (const way of WAYS) if (choices[way]) await storeChoices(tx, userId, way, choices[way]);
  });
}

/** For the link in an email, which must work without signing in. It can do nothing else. */
export function unsubscribeToken(sealer: Sealer, userId: string): string {
  return sealer.seal(Buffer.from(userId), CONTEXT).toString('base64url');
}

/** The member's id, or null for a token that this room did not make. */
export function readUnsubscribeToken(sealer: Sealer, token: string): string | null {
  try {
    return Buffer.from(sealer.open(Buffer.from(token, 'base64url'), CONTEXT)).toString();
  } catch {
    return null;
  }
}

export async function unsubscribe(
  services: ClubServices,
  token: string,
): Promise<Outcome<'no-such-link'>> {
  const userId = readUnsubscribeToken(services.sealer, token);
  if (!userId) return refuse('no-such-link');
  await chooseMessages(services, userId, { email: [] });
  return { ok: true };
}
