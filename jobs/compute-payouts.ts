import { settleDebts } from '../club/credits/settle';
import { completeEvents } from '../club/tournaments/complete';
import { arePayoutsDue, computePayouts as step } from '../engine/tournament/results/payouts';
import { WAKE } from '../live/subjects';
import type { Hosts } from './host/hosts';
import type { Room } from './room';
import { logFailure } from './scheduler/failures';

/** Small enough that one large event's prizes never keep another's waiting for long. */
const DEBTS_PER_RUN = 100;

/** Fixes ladders, pays prizes, seats and refunds, and completes the events that are paid up. */
export async function computePayouts(room: Room, hosts: Hosts): Promise<void> {
  const { bus, log } = room;
  // The commit that stores these debts wakes this job again.
  for (const host of hosts.working()) if (arePayoutsDue(host.t)) host.step(step);

  const report = (err: Error): void =>
    logFailure(log, err, 'A payment failed, and will be retried');
  const { paid, failures } = await settleDebts(room, DEBTS_PER_RUN);
  failures.forEach(report);
  if (paid === DEBTS_PER_RUN) bus.publish(WAKE, { job: 'compute-payouts' });
  for (const id of await completeEvents(room, report)) {
    log.info({ tournamentId: id }, 'Closed the books of a tournament');
  }
}
