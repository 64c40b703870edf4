import { consolidateFinalTable as step } from '../engine/tournament/hands/between-hands';
import type { Hosts } from './host/hosts';

/** Forms the final table when registration closes on a field that already fits it. */
export function consolidateFinalTable(hosts: Hosts): void {
  for (const host of hosts.working()) host.step(step);
}
