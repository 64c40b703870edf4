import { packCards } from '../../engine/cards/deck';
import { must } from '../../engine/invariant';
import { handLine, handText } from '../../engine/shuffle/lines';
import { TextHash } from '../../engine/shuffle/method';
import type { Sealer } from '../../runtime/sealing';
import { unsealCards } from '../hands/stored-hand';
import { briefTransaction } from '../lock-timeout';
import type { Database, Sql } from '../pool';
import { fixContributions } from './contributions';
import { readDealtHands } from './record';
import { openSecret } from './secret';

/** An event's end is stored in the same commit as its last hand, so no deck of these is in use. */
export async function findRevealsDue(sql: Sql): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    select t.id from private.shuffles s join tournaments t on t.id = s.tournament_id
    where s.revealed_secret is null and not s.lost and t.ended_at is not null order by t.ended_at`;
  return rows.map(({ id }) => id);
}

/**
 * Opens the hole cards, and publishes the secret and the hash of the hands. It holds no lock while
 * it reads a large event, and is safe to repeat, to overlap, or to break off at any point.
 */
export async function revealShuffle(db: Database, sealer: Sealer, id: string): Promise<void> {
  // The count is the dealer's own, so that a hand whose row is gone shows as missing.
  const [due] = await db.sql<{ sealedSecret: Buffer | null; hands: number }[]>`
    select s.sealed_secret, coalesce((p.state ->> 'handsDealt')::integer, 0) as hands
    from private.shuffles s
    join tournaments t on t.id = s.tournament_id
    left join tournament_progress p using (tournament_id)
    where t.id = ${id} and t.ended_at is not null and s.revealed_secret is null and not s.lost`;
  if (!due) return;
  const secret = openSecret(sealer, id, must(due.sealedSecret, 'the shuffle’s secret is missing'));
  const handsHash = await openHands(db.sql, sealer, id);

  await briefTransaction(db, async (tx) => {
    // An event that was called off before its start has not had them fixed.
    await fixContributions(tx, id);
    await tx`
      update private.shuffles
      set sealed_secret = null, revealed_secret = ${secret}, hands = ${due.hands},
        hands_hash = ${handsHash}
      where tournament_id = ${id} and revealed_secret is null and not lost`;
  });
}

async function openHands(sql: Sql, sealer: Sealer, id: string): Promise<string> {
  const hash = new TextHash();
  for await (const hands of readDealtHands(sql, id)) {
    const rows = hands.flatMap((hand) => {
      const holeCards = unsealCards(hand, sealer);
      hash.add(handText(handLine(hand.record, holeCards, hand.isVoid)));
      if (!holeCards) return [];
      const cards = Buffer.from(packCards(holeCards.flat())).toString('hex');
      return { number: hand.record.number, cards };
    });
    await sql`
      insert into private.opened_cards (tournament_id, number, cards)
      select ${id}, number, decode(cards, 'hex')
      from json_to_recordset(${JSON.stringify(rows)}::text::json) as hand (number integer, cards text)
      on conflict do nothing`;
  }
  return hash.hex();
}
