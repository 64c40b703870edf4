import type { Database } from '../db/pool';
import type { Dealer } from '../engine/tournament/tournament';
import type { Bus } from '../live/bus';
import type { Reach } from '../live/reach';
import type { Logger } from '../runtime/log';
import type { Sealer } from '../runtime/sealing';
import type { Meters } from './monitoring/meters';

/** What the workers of one process share. */
export interface Room {
  db: Database;
  bus: Bus;
  sealer: Sealer;
  dealer: Dealer;
  log: Logger;
  meters?: Meters;
  /** False while the database refuses every write, when loading a tournament would be in vain. */
  canStore?: () => boolean;
  /** Only where the players are in other processes. */
  reach?: Reach;
}
