import { fromCents } from '../../db/cents';
import { readPoolBalance } from '../../db/credits/books';
import { listHeldFor } from '../../db/credits/tickets';
import { enqueueEnding } from '../../db/messages/queue';
import { scoreCompletedEvent } from '../../db/seasons/score';
import { lockSeasons } from '../../db/seasons/season';
import { listPaidUp, markSettled } from '../../db/tournaments/changes';
import { invariant, must } from '../../engine/invariant';
import { lockEvent, moveCredits, transactBriefly, type ClubServices, type Work } from '../command';
import { takeBackTicket } from '../credits/grants';

/**
 * Closes the books of each event that has ended and owes nothing more, and returns their ids. One
 * whose pool does not add up is reported to `onFailure` and left open, and the rest go on.
 */
export async function completeEvents(
  services: ClubServices,
  onFailure: (error: Error) => void,
): Promise<string[]> {
  const completed = [];
  for (const id of await listPaidUp(services.db.sql)) {
    try {
      if (await transactBriefly(services, (work) => complete(work, id))) completed.push(id);
    } catch (cause) {
      onFailure(new Error(`The books of event ${id} could not be closed`, { cause }));
    }
  }
  return completed;
}

async function complete(work: Work, id: string): Promise<boolean> {
  const { tx } = work;
  await lockSeasons(tx);
  const event = must(await lockEvent(work, id));
  if (!(await markSettled(tx, id))) return false;
  const leftCents = await readPoolBalance(tx, id);
  invariant(
    leftCents <= 0 && -leftCents <= event.guaranteeCents,
    `a pool that is left with ${fromCents(leftCents)} is within its guarantee`,
  );
  const postings = { overlay: leftCents, pool: -leftCents };
  await moveCredits(work, [
    { cause: `overlay:${id}`, kind: 'overlay', tournamentId: id, postings },
  ]);
  await scoreCompletedEvent(tx, id);
  await enqueueEnding(tx, event);
  // A season's tickets are good for its final alone.
  const note = `${event.name} ${event.status === 'cancelled' ? 'was cancelled' : 'is over'}`;
  for (const ticket of await listHeldFor(tx, id))
    await takeBackTicket(work, ticket.userId, ticket.id, note);
  return true;
}
