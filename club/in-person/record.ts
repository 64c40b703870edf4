/**
 * An act of the director's on an event in play. Its host runs this inside a commit, so the act, its
 * payment and its line in the log are stored together or not at all.
 */
import { deleteGuestStake } from '../../db/credits/commitments';
import { lockWallet } from '../../db/credits/ledger';
import { withdrawSeatedEntry } from '../../db/entries/entries';
import { findMember } from '../../db/members/member';
import { findEntrants } from '../../db/play/entrants';
import { withSavepoint } from '../../db/savepoint';
import type { Listing } from '../../db/tournaments/listing';
import { offerOf, type PurchaseKind } from '../../engine/event/rebuys';
import { must } from '../../engine/invariant';
import { refuse, type Outcome } from '../../engine/outcome';
import type { Entrant, Entry } from '../../engine/tournament/entry';
import { entryIdsOf, entryOf } from '../../engine/tournament/in-person/acts';
import { isRepeat, orderRefusal } from '../../engine/tournament/in-person/check';
import { recordOrder, type Paid, type Recorded } from '../../engine/tournament/in-person/record';
import { seatLateEntries } from '../../engine/tournament/tables/late-entries';
import type { Tournament } from '../../engine/tournament/tournament';
import type { HostOrder } from '../../live/subjects';
import { lockEvent, type Work } from '../command';
import { emptyIfClosed } from '../credits/closed-wallets';
import { commitHouseMoney, takeOnOverlay } from '../credits/director-cap';
import { sell } from '../entries/buy-chips';
import { refundEntry } from '../entries/payments';
import { asStaff, type StaffWork } from '../staff';
import { checkIn } from './check-in';
import type { DirectorRefusal } from './orders';

export async function recordInPlay(
  host: Work,
  tournamentId: string,
  t: Tournament,
  unseated: readonly Entrant[],
  order: HostOrder,
): Promise<Outcome<DirectorRefusal>> {
  if (isRepeat(t, order)) return { ok: true };
  if (!t.progress.outcome) seatLateEntries(t, unseated);
  const refusal = orderRefusal(t, order);
  if (refusal) return refuse(refusal);

  return withSavepoint(host.tx, () =>
    asStaff<Outcome<DirectorRefusal>>(host, order.staffId, async (work) => {
      const event = must(await lockEvent(work, tournamentId));
      const paid = await payFor(work, event, t, order);
      if (!paid.ok) return paid;
      const { command } = order;
      const named = 'entryId' in command ? entryOf(t, command.entryId) : paid.entrant;
      const did = paid.entrant && t.byPlayer.has(paid.entrant.playerId) ? 're-enter' : command.type;
      const recorded = recordOrder(t, order, paid);
      const { undone, withdrawn } = recorded;
      const about = withdrawn ?? named ?? t.entries.find(({ id }) => id === subjectOf(recorded));
      await giveBack(work, event, recorded);
      await work.log(
        { type: 'direct', did, ...(undone && { undid: undone.type }) },
        { tournamentId, memberId: about?.playerId },
      );
      return { ok: true };
    }),
  );
}

function subjectOf({ undone }: Recorded): string | undefined {
  return undone && undone.type !== 'count' ? entryIdsOf(undone)[0] : undefined;
}

async function payFor(
  work: StaffWork,
  event: Listing,
  t: Tournament,
  { command }: HostOrder,
): Promise<Outcome<DirectorRefusal, Paid>> {
  switch (command.type) {
    case 'enter': {
      const entered = await checkIn(work, event, command);
      if (!entered.ok) return entered;
      const waiting = await findEntrants(work.tx, [event.id]);
      return { ok: true, entrant: must(waiting.find(({ id }) => id === entered.entryId)) };
    }
    case 'rebuy':
    case 'add-on':
      return payForChips(work, event, entryOf(t, command.entryId), command.type);
    case 'confirm':
      // A director who has played would be recording their own share of the guarantee.
      if (t.byPlayer.has(work.staff.id) && !(await takeOnOverlay(work, event)))
        return refuse('overlay-over-cap');
      return { ok: true };
    default:
      return { ok: true };
  }
}

async function payForChips(
  work: StaffWork,
  event: Listing,
  { id: entryId, playerId }: Entry,
  kind: PurchaseKind,
): Promise<Outcome<'over-cap' | 'too-few-credits', Paid>> {
  const { cents } = offerOf(must(event.rebuyTerms), kind);
  const staked = !event.recordedOnly && (await findMember(work.tx, playerId))?.status === 'guest';
  if (!staked && !event.recordedOnly && must(await lockWallet(work.tx, playerId)) < cents)
    return refuse('too-few-credits');
  const [purchase] = await sell(work, event, staked ? 'bots' : 'wallet', [
    { playerId, entryId, kind },
  ]);
  const stake = { entryId, purchaseId: must(purchase).id };
  if (staked && !(await commitHouseMoney(work, work.staff, event.id, cents, stake)))
    return refuse('over-cap');
  return { ok: true, purchase };
}

/** An entry is refunded here. Chips are refunded through a debt, which the engine has recorded. */
async function giveBack(
  work: StaffWork,
  event: Listing,
  { undone, withdrawn }: Recorded,
): Promise<void> {
  if (withdrawn) {
    const entry = { entryId: withdrawn.id, tournamentId: event.id, userId: withdrawn.playerId };
    await withdrawSeatedEntry(work.tx, entry);
    await refundEntry(work, entry);
    // They may have closed their account while they were recorded as out.
    await emptyIfClosed(work, entry.userId, entry.entryId);
    await deleteGuestStake(work.tx, entry);
  } else if (undone && 'purchaseId' in undone) {
    await deleteGuestStake(work.tx, undone);
  }
}
