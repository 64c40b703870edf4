import type { Database } from '../../db/pool';
import { readDatabaseBytes, tryGrowing, tryUpdate } from '../../db/storage';
import { SECOND_MS } from '../../engine/units';
import { Runner } from '../../jobs/scheduler/runner';
import { freeBytesAt, FULL_BYTES, TIGHT_BYTES } from '../../runtime/disk-space';
import type { Logger } from '../../runtime/log';
import type { Settings } from '../../runtime/settings';
import { STORAGE_FAULTS, type Storage, type StorageFault } from '../../runtime/storage-fault';
import { diskWarning, sizeWarning } from '../storage-warnings';

const LOOK_EVERY_MS = 2 * SECOND_MS;
const MEASURE_EVERY_MS = 60 * SECOND_MS;

/** One connection may still write while the others cannot, so a fault outlasts its last report. */
const FAULT_LASTS_MS = 3 * SECOND_MS;

/** Knows whether the room can store anything, and whether it soon will not. */
export class StorageWatch {
  private refusal: { fault: StorageFault; at: number } | null = null;
  private diskIsFull = false;
  private warning: string | null = null;
  private measuredAt = -Infinity;

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
  ) {}

  get state(): Storage {
    const fault = this.refusal?.fault ?? (this.diskIsFull ? 'disk-full' : null);
    return { fault, warning: fault ? null : this.warning };
  }

  /** By the database's own word. A full disk may still have room in the files that it holds. */
  get takesWrites(): boolean {
    return this.refusal === null;
  }

  /** For the pools to call when a write is refused. */
  readonly report = (fault: StorageFault): void => {
    this.logChange(() => (this.refusal = { fault, at: performance.now() }));
  };

  /** Resolves after the first look, to the function that stops. */
  async start(db: Database): Promise<() => Promise<void>> {
    const runner = new Runner('watch-storage', () => this.look(db), this.log);
    await runner.run();
    const timer = setInterval(() => void runner.run(), LOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      return runner.stop();
    };
  }

  private async look(db: Database): Promise<void> {
    const { backend, databaseLimitMb } = this.settings;
    const canWrite = await this.tryWriting(db);
    if (backend.kind === 'local') {
      const freeBytes = await freeBytesAt(backend.dataDir);
      this.logChange(() => (this.diskIsFull = freeBytes < (canWrite ? FULL_BYTES : TIGHT_BYTES)));
      this.warn(diskWarning(freeBytes));
    } else if (
      databaseLimitMb &&
      canWrite &&
      performance.now() > this.measuredAt + MEASURE_EVERY_MS
    ) {
      this.measuredAt = performance.now();
      this.warn(sizeWarning(await readDatabaseBytes(db.sql), databaseLimitMb));
    }
  }

  /** A refusal comes back through `report`, and a database that is away is not this one's to name. */
  private async tryWriting(db: Database): Promise<boolean> {
    try {
      await (this.refusal ? tryGrowing(db) : tryUpdate(db.sql));
    } catch {
      return false;
    }
    if (this.refusal && performance.now() > this.refusal.at + FAULT_LASTS_MS) {
      this.logChange(() => (this.refusal = null));
    }
    return true;
  }

  private warn(warning: string | null): void {
    if (warning && !this.warning) this.log.warn(warning);
    this.warning = warning;
  }

  private logChange(change: () => unknown): void {
    const before = this.state.fault;
    change();
    const { fault } = this.state;
    if (fault === before) return;
    if (!fault) return this.log.info('The database can store again');
    const { problem, remedy } = STORAGE_FAULTS[fault];
    this.log.error(`${problem} ${remedy[this.settings.backend.kind]}`);
  }
}
