import { tellMilestone, type Tournament } from '../tournament';
import { isMidRound, isPoolFinal, placesPaid, playersLeft, seatsToWin } from './field';

/** Announces the bubble and its bursting, and plays it hand-for-hand where tables could stall. */
export function watchBubble(t: Tournament): void {
  // After a deal everybody has their share, and no bubble is left to burst.
  if (isMidRound(t) || t.progress.chop.agreed) return;
  const { progress } = t;
  const left = playersLeft(t);
  const paid = placesPaid(t);
  const forSeats = left === seatsToWin(t) + 1 && left > 1;
  const onBubble = (forSeats || (left === paid + 1 && left > 1)) && !t.format.isQualifying(t);

  const handForHand = onBubble && t.tables.open.size > 1;
  if (handForHand !== progress.handForHand) t.journal.milestone = true;
  progress.handForHand = handForHand;

  if (onBubble && progress.bubble !== left) {
    progress.bubble = left;
    tellMilestone(t, { type: 'bubble', playersLeft: left, forSeats });
  }
  if (left <= paid && isPoolFinal(t) && !progress.inTheMoney) {
    progress.inTheMoney = true;
    tellMilestone(t, { type: 'in-the-money', playersLeft: left });
  }
}
