import { unsealCards } from '../../db/hands/stored-hand';
import { fixContributions } from '../../db/shuffle/contributions';
import { readDealtHands, readEnvelopeLines } from '../../db/shuffle/record';
import { findRevealDue, storeOpenedCards, storeReveal } from '../../db/shuffle/reveal';
import { openSecret } from '../../db/shuffle/secret';
import { must } from '../../engine/invariant';
import { envelopeText, handLine, handText } from '../../engine/shuffle/lines';
import { TextHash } from '../../engine/shuffle/method';
import { announceTournament } from '../../live/announce';
import { transactBriefly, type ClubServices } from '../command';

/**
 * Opens the hole cards, and publishes the secret and the hash of the hands. It holds no lock while
 * it reads a large event, and is safe to repeat, to overlap, or to break off at any point.
 */
export async function revealShuffle(services: ClubServices, id: string): Promise<void> {
  const { db, sealer } = services;
  const due = await findRevealDue(db.sql, id);
  if (!due) return;
  const secret = openSecret(sealer, id, must(due.sealedSecret, 'the shuffle’s secret is missing'));
  const hash = new TextHash();
  for await (const hands of readDealtHands(db.sql, id)) {
    const opened = hands.flatMap((hand) => {
      const holeCards = unsealCards(hand, sealer);
      hash.add(handText(handLine(hand.record, holeCards, hand.isVoid)));
      return holeCards ? { number: hand.record.number, cards: holeCards.flat() } : [];
    });
    await storeOpenedCards(db.sql, id, opened);
  }
  for (const line of await readEnvelopeLines(db.sql, id)) hash.add(envelopeText(line));
  await transactBriefly(services, async ({ tx, bus }) => {
    // An event that was called off before its start has not had them fixed.
    await fixContributions(tx, id);
    await storeReveal(tx, id, { secret, hands: due.hands, handsHash: hash.hex() });
    announceTournament(bus, id);
  });
}
