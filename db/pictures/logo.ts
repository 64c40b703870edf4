import type { Sql } from '../pool';

export interface ClubLogo {
  /** WebP. */
  image: Buffer;
  version: string;
}

export async function readLogo(sql: Sql): Promise<ClubLogo | null> {
  const [logo] = await sql<ClubLogo[]>`select image, version from private.club_logo`;
  return logo ?? null;
}

export async function saveLogo(tx: Sql, image: Buffer): Promise<void> {
  await tx`
    insert into private.club_logo (image) values (${image})
    on conflict (id) do update set image = excluded.image, version = excluded.version`;
}

/** Returns whether there was one. */
export async function deleteLogo(tx: Sql): Promise<boolean> {
  return (await tx`delete from private.club_logo returning id`).length > 0;
}
