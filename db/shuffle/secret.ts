/** An event's secret, from its making until it is revealed or lost. */
import { randomFillSync } from 'node:crypto';
import type { Decks } from '../../engine/cards/deck';
import { must } from '../../engine/invariant';
import { drawHex256 } from '../../engine/shuffle/hex';
import { decksFrom, hashOf } from '../../engine/shuffle/method';
import type { Sealer } from '../../runtime/sealing';
import { shuffleSecretContext } from '../play/seals';
import type { Sql } from '../pool';

function drawSecret(sealer: Sealer, id: string): { sealedSecret: Buffer; commitment: string } {
  const secret = drawHex256(randomFillSync);
  const sealedSecret = sealer.seal(Buffer.from(secret, 'hex'), shuffleSecretContext(id));
  return { sealedSecret, commitment: hashOf(secret) };
}

export function openSecret(sealer: Sealer, id: string, sealedSecret: Uint8Array): string {
  return Buffer.from(sealer.open(sealedSecret, shuffleSecretContext(id))).toString('hex');
}

/** An event that has a secret keeps it, whatever else about it is edited. */
export async function commitToSecret(tx: Sql, id: string, sealer: Sealer): Promise<void> {
  const drawn = drawSecret(sealer, id);
  await tx`
    insert into private.shuffles ${tx({ tournamentId: id, ...drawn })} on conflict do nothing`;
}

export async function dropSecret(tx: Sql, id: string): Promise<void> {
  await tx`delete from private.shuffles where tournament_id = ${id}`;
}

/** The decks of an event that has started, or null if it uses the ordinary shuffle. */
export async function findDecks(sql: Sql, sealer: Sealer, id: string): Promise<Decks | null> {
  const [row] = await sql<{ sealedSecret: Buffer | null; contributionsHash: string | null }[]>`
    select sealed_secret, contributions_hash from private.shuffles
    where tournament_id = ${id} and not lost and revealed_secret is null`;
  if (!row) return null;
  return decksFrom({
    eventId: id,
    secret: openSecret(sealer, id, must(row.sealedSecret, 'the shuffle’s secret is missing')),
    contributionsHash: must(row.contributionsHash, 'the contributions were never fixed'),
  });
}

/**
 * For when the room has lost its sealing secret. A coming event starts its shuffle afresh, without
 * the contributions, since they count only if they were made after the commitment. Returns those events.
 */
export async function abandonSecrets(tx: Sql, sealer: Sealer): Promise<string[]> {
  const unrevealed = await tx<{ id: string; coming: boolean }[]>`
    select t.id, t.status = 'registering' as coming
    from private.shuffles s join tournaments t on t.id = s.tournament_id
    where s.revealed_secret is null and not s.lost order by t.id for no key update of t`;
  for (const { id, coming } of unrevealed) {
    if (!coming) {
      await tx`
        update private.shuffles set sealed_secret = null, lost = true where tournament_id = ${id}`;
      continue;
    }
    await tx`
      update private.shuffles
      set ${tx(drawSecret(sealer, id))}, committed_at = now(), replaced = true
      where tournament_id = ${id}`;
    await tx`delete from private.shuffle_contributions where tournament_id = ${id}`;
  }
  return unrevealed.filter(({ coming }) => coming).map(({ id }) => id);
}
