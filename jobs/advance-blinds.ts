import { advanceBlinds as step } from '../engine/tournament/clock/blinds';
import type { Hosts } from './host/hosts';

/** Levels, breaks, the timed close of late registration, and the wait for players to arrive. */
export function advanceBlinds(hosts: Hosts): void {
  for (const host of hosts.working()) host.step((t) => step(t, Date.now()));
}
