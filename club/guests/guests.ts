/** People who play without an account. */
import {
  findGuestNamed,
  insertGuest,
  isNameOfAccount,
  lockGuest,
  setGuestName,
  type Guest,
} from '../../db/guests/guests';
import { logName } from '../../db/log/acts';
import { must } from '../../engine/invariant';
import { readName, type NameRefusal } from '../../engine/members/names';
import { refuse, type Outcome } from '../../engine/outcome';
import { NAME_CHANGES } from '../../live/subjects';
import type { ClubServices, Work } from '../command';
import { asStaff } from '../staff';

/** The guest of that name, who is added if they are new. A member's name is `name-taken`. */
export async function guestNamed(
  { tx }: Work,
  typed: string,
): Promise<Outcome<NameRefusal, Guest>> {
  const name = readName(typed);
  if (!name.ok) return name;
  const known = await findGuestNamed(tx, name);
  if (known && (await lockGuest(tx, known.id))) return { ok: true, ...known };
  if (await isNameOfAccount(tx, name)) return refuse('name-taken');
  await insertGuest(tx, name);
  return { ok: true, ...must(await findGuestNamed(tx, name)) };
}

/** For a name that was misheard at the door. */
export function renameGuest(
  services: ClubServices,
  staffId: string,
  guestId: string,
  typed: string,
): Promise<Outcome<NameRefusal | 'no-such-guest'>> {
  return asStaff(services, staffId, async ({ tx, bus, log }) => {
    const name = readName(typed);
    if (!name.ok) return name;
    const guest = await lockGuest(tx, guestId);
    if (!guest) return refuse('no-such-guest');
    const holder = await findGuestNamed(tx, name);
    if (holder ? holder.id !== guestId : await isNameOfAccount(tx, name))
      return refuse('name-taken');
    await setGuestName(tx, guestId, name);
    const owner = { userId: guestId };
    const nameIds = [await logName(tx, guest.name, owner), await logName(tx, name.name, owner)];
    await log({ type: 'rename' }, { memberId: guestId, nameIds });
    bus.publish(NAME_CHANGES, { playerId: guestId, name: name.name });
    return { ok: true };
  });
}
