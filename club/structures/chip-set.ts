import { isDeepStrictEqual } from 'node:util';
import { lockChipSet, storeChipSet } from '../../db/structures/chip-set';
import { invalid, type Checked } from '../../engine/outcome';
import { chipSetSchema, type ChipSet } from '../../engine/structures/chip-set';
import type { ClubServices } from '../command';
import { changesSince } from '../revision';
import { asStaff } from '../staff';

/** Structures that were made for the old set keep their levels and colour-ups. */
export function saveChipSet(
  services: ClubServices,
  staffId: string,
  sent: ChipSet,
  revision?: string,
): Promise<Checked<'chips'>> {
  return asStaff(services, staffId, async ({ tx, log }) => {
    const parsed = chipSetSchema.safeParse(sent);
    if (!parsed.success) return invalid({ chips: parsed.error.issues[0]?.message });
    const old = await lockChipSet(tx);
    const edit = changesSince(revision, { chips: old }, { chips: parsed.data });
    if (!edit.ok) return edit;
    const { chips = old } = edit.changes;
    if (isDeepStrictEqual(chips, old)) return { ok: true };
    await storeChipSet(tx, chips);
    await log({ type: 'chip-set' });
    return { ok: true };
  });
}
