/** Turning push notifications on for a browser. */

import { ECDH, generateKeyPairSync, randomUUID } from 'node:crypto';
import {
  deleteSessionDevice,
  findPushKeys,
  insertPushKeys,
  keepNewestDevices,
  storeDevice,
} from '../../db/messages/devices';
import { must } from '../../engine/invariant';
import { invalid, type Checked } from '../../engine/outcome';
import { transact, type ClubServices } from '../command';
import { sealTarget, urlProblem, type AddressSettings, type DeviceTarget } from './targets';

const MAX_DEVICES = 10;
const CURVE = 'prime256v1';
const POINT_BYTES = 65;
const AUTH_BYTES = 16;
const KEY_CONTEXT = 'push key';

type Keeper = Pick<ClubServices, 'db' | 'sealer'>;

/** The room's VAPID keys (RFC 8292) in base64url. The first call makes them. */
export async function pushKeysOf({
  db,
  sealer,
}: Keeper): Promise<{ publicKey: string; privateKey: string }> {
  let keys = await findPushKeys(db.sql);
  if (!keys) {
    const pair = generateKeyPairSync('ec', { namedCurve: CURVE });
    const point = pair.publicKey.export({ type: 'spki', format: 'der' }).subarray(-POINT_BYTES);
    const privateKey = must(pair.privateKey.export({ format: 'jwk' }).d);
    await insertPushKeys(db.sql, {
      publicKey: point.toString('base64url'),
      sealedPrivateKey: sealer.seal(Buffer.from(privateKey), KEY_CONTEXT),
    });
    keys = must(await findPushKeys(db.sql));
  }
  const privateKey = Buffer.from(sealer.open(keys.sealedPrivateKey, KEY_CONTEXT)).toString();
  return { publicKey: keys.publicKey, privateKey };
}

/** Past `MAX_DEVICES`, the member's oldest goes. */
export async function addDevice(
  services: ClubServices & { settings: AddressSettings },
  { userId, sessionToken }: { userId: string; sessionToken: string },
  target: DeviceTarget,
): Promise<Checked<'endpoint' | 'keys'>> {
  const { endpoint, keys } = target;
  const problem = urlProblem(endpoint, services.settings);
  if (problem) return invalid({ endpoint: `The browser’s push service is refused. ${problem}` });
  if (!areUsable(keys)) return invalid({ keys: 'The browser’s push keys are not valid.' });
  const id = randomUUID();
  return transact(services, async ({ tx, sealer }) => {
    await storeDevice(tx, { id, sessionToken, endpoint, sealed: sealTarget(sealer, id, target) });
    await keepNewestDevices(tx, userId, MAX_DEVICES);
    return { ok: true };
  });
}

export function removeDevice({ db }: Keeper, sessionToken: string): Promise<void> {
  return deleteSessionDevice(db.sql, sessionToken);
}

/** RFC 8291: an uncompressed point on P-256, and 16 bytes of secret. */
function areUsable({ p256dh, auth }: DeviceTarget['keys']): boolean {
  if (![p256dh, auth].every((key) => /^[\w-]+$/.test(key))) return false;
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, CURVE);
  } catch {
    return false;
  }
  return point.length === POINT_BYTES && Buffer.from(auth, 'base64url').length === AUTH_BYTES;
}
