/** What admins do to the club's group chats and webhooks. */

import { randomBytes, randomUUID } from 'node:crypto';
import { lockRoom } from '../../db/fingerprint';
import {
  deleteDestination,
  insertDestination,
  listDestinations,
  setKinds,
  type Destination,
} from '../../db/messages/destinations';
import { liftHold } from '../../db/messages/hold';
import type { PostedKind } from '../../engine/messages/kinds';
import { refuse, type Checked, type Outcome, type Refused } from '../../engine/outcome';
import { WAKE } from '../../live/subjects';
import type { ClubServices } from '../command';
import { asAdmin, type StaffWork } from '../staff';
import { readTarget, sealTarget, type AddressSettings, type TypedTarget } from './targets';
import { queueTest, type TestRefusal } from './test-message';

export const MAX_DESTINATIONS = 20;

export interface NewDestination extends TypedTarget {
  name: string;
  kinds: PostedKind[];
}

/** A webhook's signing secret is returned this once. */
export async function addDestination(
  services: ClubServices & { settings: AddressSettings },
  adminId: string,
  { name, kinds, ...typed }: NewDestination,
): Promise<Checked<'address' | 'chatId', { id: string; secret?: string }> | Refused<'too-many'>> {
  const read = readTarget(typed, services.settings);
  if (!read.ok) return read;
  const { service } = typed;
  const id = randomUUID();
  const secret = service === 'webhook' ? `whsec_${randomBytes(32).toString('base64')}` : undefined;
  return asAdmin(services, adminId, async ({ tx, sealer, log }) => {
    await lockRoom(tx);
    if ((await listDestinations(tx)).length >= MAX_DESTINATIONS) return refuse('too-many');
    const sealed = sealTarget(sealer, id, { ...read.target, secret });
    await insertDestination(tx, { id, service, name, kinds }, sealed);
    await log({ type: 'destination', did: 'added', name });
    return { ok: true, id, secret };
  });
}

interface ActOnDestination {
  adminId: string;
  id: string;
}

export function choosePosts(
  services: ClubServices,
  act: ActOnDestination,
  kinds: PostedKind[],
): Promise<Outcome<'no-such-destination'>> {
  return withDestination<never>(services, act, async ({ tx, log }, { id, name }) => {
    await setKinds(tx, id, kinds);
    await log({ type: 'destination', did: 'changed', name });
    return { ok: true };
  });
}

export function removeDestination(
  services: ClubServices,
  act: ActOnDestination,
): Promise<Outcome<'no-such-destination'>> {
  return withDestination<never>(services, act, async ({ tx, log }, { id, name }) => {
    await deleteDestination(tx, id);
    await log({ type: 'destination', did: 'removed', name });
    return { ok: true };
  });
}

export function testDestination(
  services: ClubServices,
  act: ActOnDestination,
): Promise<Outcome<'no-such-destination' | 'address-lost' | TestRefusal>> {
  return withDestination<'address-lost' | TestRefusal>(
    services,
    act,
    async (work, { id, state }) =>
      state === 'lost'
        ? refuse('address-lost')
        : queueTest(work, { userIds: [], facts: { destinationId: id } }),
  );
}

/** Lets a restored room send again. */
export function resumeSending(services: ClubServices, adminId: string): Promise<void> {
  return asAdmin(services, adminId, async ({ tx, bus, log }) => {
    if (!(await liftHold(tx))) return;
    await log({ type: 'resume-messages' });
    bus.publish(WAKE, { job: 'send-messages' });
  });
}

function withDestination<Code extends string>(
  services: ClubServices,
  { adminId, id }: ActOnDestination,
  body: (work: StaffWork, destination: Destination) => Promise<Outcome<Code>>,
): Promise<Outcome<Code | 'no-such-destination'>> {
  return asAdmin<Outcome<Code | 'no-such-destination'>>(services, adminId, async (work) => {
    const destination = (await listDestinations(work.tx)).find((each) => each.id === id);
    return destination ? body(work, destination) : refuse('no-such-destination');
  });
}
