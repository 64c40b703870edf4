import { findHandRow } from '../../db/hands/read';
import { unsealCards } from '../../db/hands/stored-hand';
import { withEveryCard, type SeenHand } from '../../engine/history/seen';
import { refuse, type Outcome } from '../../engine/outcome';
import { lockEvent, type ClubServices } from '../command';
import { asAdmin } from '../staff';
import { recordNote } from '../tournaments/notes';

export type OpeningRefusal = 'no-such-hand' | 'event-not-over' | 'cards-lost';

/** The only way to a folded card. Each look goes into the admins' log and the event's feed. */
export function openFoldedCards(
  services: ClubServices,
  adminId: string,
  handId: number,
): Promise<Outcome<OpeningRefusal, Pick<SeenHand, 'cards'>>> {
  return asAdmin(services, adminId, async (work) => {
    const row = await findHandRow(work.tx, { id: handId });
    if (!row) return refuse('no-such-hand');
    const { tournamentId, record } = row;
    const event = await lockEvent(work, tournamentId);
    if (!event?.endedAt) return refuse('event-not-over');
    const holeCards = unsealCards(row, work.sealer);
    if (!holeCards) return refuse('cards-lost');
    await recordNote(work, event, { type: 'open-cards', hand: record.number });
    return { ok: true, cards: withEveryCard({ record, holeCards }).cards };
  });
}
