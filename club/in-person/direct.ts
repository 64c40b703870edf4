import { eraseDraw, fenceHost, findProgress, listItemsSinceDraw } from '../../db/in-person/draw';
import { appendFeed } from '../../db/tournaments/feed';
import { findListing, type Listing } from '../../db/tournaments/listing';
import { randomDecks } from '../../engine/cards/deck';
import { isInPerson } from '../../engine/event/format';
import { must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import { paceAt } from '../../engine/tournament/hands/pace';
import { announceSeats } from '../../live/announce';
import { directorOrders, takeovers, WAKE } from '../../live/subjects';
import { findEntrants } from '../../db/play/entrants';
import { secureRandom } from '../../runtime/random';
import { lockEvent, type ClubServices } from '../command';
import { digest } from '../revision';
import { asStaff, type StaffWork } from '../staff';
import { recordNote } from '../tournaments/notes';
import { seatField } from '../tournaments/start';
import { checkIn } from './check-in';
import type { DirectorOrder, DirectorRefusal } from './orders';

type Directed = Outcome<DirectorRefusal>;

/** Records an act at an in-person event. It is safe to send again until it is answered. */
export async function direct(
  services: ClubServices,
  staffId: string,
  id: string,
  order: DirectorOrder,
): Promise<Directed> {
  const { sql } = services.db;
  const { command, seen = 0 } = order;
  const known = await findListing(sql, id);
  if (!known) return refuse('no-such-event');
  if (!isInPerson(known)) return refuse('not-in-person');
  if (command.type === 'undo-draw')
    return asStaff(services, staffId, (work) => undoDraw(work, id, seen));

  const early = await asStaff(services, staffId, async (work) => {
    const event = known.status === 'registering' ? must(await lockEvent(work, id)) : known;
    return event.status === 'registering' ? beforeDraw(work, event, order) : null;
  });
  if (early) return early;
  if (command.type === 'draw') return refuse(known.endedAt ? 'event-over' : 'already-drawn');

  // The same key on another act, as after a lost answer, names another act.
  const key = digest([order.key, command]);
  const reply =
    known.endedAt === null &&
    (await services.bus.request(directorOrders(id), { staffId, key, seen, command }));
  if (reply) return reply.refusal ? refuse(reply.refusal as DirectorRefusal) : { ok: true };
  const progress = await findProgress(sql, id);
  if (progress?.inPerson?.keys.includes(key)) return { ok: true };
  return refuse(known.endedAt !== null || progress?.outcome ? 'event-over' : 'no-host');
}

async function beforeDraw(
  work: StaffWork,
  event: Listing,
  { command }: DirectorOrder,
): Promise<Directed> {
  if (command.type === 'enter') {
    const entered = await checkIn(work, event, command);
    return entered.ok ? recordNote(work, event, { type: 'register' }, entered.playerId) : entered;
  }
  if (command.type !== 'draw') return refuse('not-drawn');
  const random = secureRandom();
  const dealer = { random, deck: randomDecks(random), pace: paceAt(0) };
  if (!(await seatField(work, dealer, event))) return refuse('too-few-players');
  await work.log({ type: 'direct', did: 'draw' }, { tournamentId: event.id });
  work.bus.publish(WAKE, { job: 'adopt-tournaments' });
  work.bus.publish(WAKE, { job: 'share-tournaments' });
  return { ok: true };
}

/** Everybody stays entered, and the event is open for registration as it was. */
async function undoDraw(work: StaffWork, id: string, seen: number): Promise<Directed> {
  const { tx, bus } = work;
  const epoch = await fenceHost(tx, id);
  const event = must(await lockEvent(work, id));
  if (event.endedAt !== null) return refuse('event-over');
  const night = (await findProgress(tx, id))?.inPerson;
  if (!night) return refuse('not-drawn');
  if (night.revision !== seen) return refuse('changed-meanwhile');
  if (night.started) return refuse('clock-started');
  if (night.acts.some((act) => 'purchaseId' in act)) return refuse('entry-has-acts');

  await eraseDraw(tx, id);
  await appendFeed(tx, id, {
    type: 'undone',
    act: 'draw',
    items: await listItemsSinceDraw(tx, id),
  });
  await work.log({ type: 'direct', did: 'undo', undid: 'draw' }, { tournamentId: id });
  bus.publish(takeovers(id), { epoch });
  const entrants = await findEntrants(tx, [id]);
  announceSeats(
    bus,
    entrants.map(({ playerId }) => playerId),
    id,
  );
  return { ok: true };
}
