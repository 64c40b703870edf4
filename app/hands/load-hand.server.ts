import { z } from 'zod';
import { wasArchived } from '../../db/archives/archived';
import { findHand, type HandKey } from '../../db/hands/read';
import type { StoredHand } from '../../db/hands/stored-hand';
import { findListing } from '../../db/tournaments/listing';
import { readingOf, type Reading } from '../../engine/cards/judges';
import { finalView, ownCards } from '../../engine/history/seen';
import { must } from '../../engine/invariant';
import { archivedPage } from '../archives/refusals';
import { HAND_ARCHIVED } from '../archives/words';
import type { RequestContext } from '../http/context';
import { notFound, refusePage } from '../http/refuse-page';

export interface LoadedHand {
  hand: StoredHand;
  /** The viewer's hand by the number of board cards, named here to keep the evaluator off the page. */
  readings: Reading[];
  event: { id: string; name: string; ended: boolean; entries: number; handsArchived: boolean };
}

/** As people write one: `1204`, `1,204` or `#1204`. */
export const handNumber = z
  .string()
  .transform((text) => text.trim().replace(/^#\s*|[,\s](?=\d{3})/g, ''))
  .pipe(z.string().regex(/^\d{1,15}$/))
  .transform(Number);

export function requireHandNumber(text: string | undefined): number {
  const number = handNumber.safeParse(text);
  if (!number.success) throw notFound('hand');
  return number.data;
}

export async function requireHand(
  { db, sealer }: RequestContext,
  key: HandKey,
  playerId: string | null,
): Promise<LoadedHand> {
  const hand = await findHand(db.sql, sealer, key, playerId);
  if (!hand && (await wasArchived(db.sql, key))) throw archivedPage(HAND_ARCHIVED);
  if (!hand) throw refusePage(404, 'No such hand', 'A hand can be replayed once it has ended.');
  const { id, name, endedAt, entries, handsArchived } = must(
    await findListing(db.sql, hand.tournamentId),
  );

  const own = ownCards(hand);
  const { board } = finalView(hand.record);
  const readings = own
    ? [0, 0, 0, 3, 4, 5].map((dealt) => readingOf(hand.record.setup, own, board.slice(0, dealt)))
    : [];
  return { hand, readings, event: { id, name, ended: endedAt !== null, entries, handsArchived } };
}
