import { readFile, writeFile } from 'node:fs/promises';
import type { Database } from '../../db/pool';
import { countInPlay, hasMembers } from '../../db/room-use';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../engine/units';
import { Runner } from '../../jobs/scheduler/runner';
import { version } from '../../package.json';
import type { Logger } from '../../runtime/log';
import { messageOf, UserError } from '../../runtime/user-error';
import { writeSnapshot } from '../../supabase/backup/snapshot';
import {
  addBackup,
  listBackups,
  type BackupKind,
  type BackupState,
} from '../../supabase/local/backup-folder';
import { dataPaths, type DataPaths } from '../../supabase/local/data-folder';
import { readHistory } from '../../supabase/migrate';

/** A backup that is due waits this long for the tables to empty: on PGlite it holds up play. */
const WAIT_FOR_PLAY_MS = 6 * HOUR_MS;
const CHECK_EVERY_MS = 10 * MINUTE_MS;
const UPGRADES_KEPT = 3;

interface Parts {
  db: Database;
  dataDir: string;
  sealingSecret: string;
  /** 0 turns off every automatic backup. */
  dailyKept: number;
  log: Logger;
}

/** Makes the local stack's automatic backups. */
export class BackupKeeper {
  private readonly paths: DataPaths;
  private readonly keep: BackupState['keep'];
  private readonly stopping = new AbortController();
  private readonly runner: Runner;
  private timer?: NodeJS.Timeout;
  private failure: string | null = null;

  constructor(private readonly parts: Parts) {
    this.paths = dataPaths(parts.dataDir);
    this.keep = { daily: parts.dailyKept, upgrade: parts.dailyKept > 0 ? UPGRADES_KEPT : 0 };
    this.runner = new Runner('daily-backup', () => this.backUpIfDue(new Date()), parts.log);
  }

  /** Call it before migrating. It throws rather than let an upgrade go ahead with no way back. */
  async backUpIfUpgrading(): Promise<void> {
    const { applied, pending } = await readHistory(this.parts.db.sql);
    const last = await readFile(this.paths.version, 'utf8').catch(() => '');
    const isNewVersion = last.trim() !== version;
    const isUpgrade = applied.length > 0 && (pending.length > 0 || (last !== '' && isNewVersion));
    if (isUpgrade && this.keep.upgrade > 0) {
      await this.backUp('upgrade', new Date()).catch((cause: unknown) => {
        throw new UserError(
          `The room was not upgraded, because it could not be backed up first: ` +
            `${messageOf(cause)}. To upgrade with no backup, set SHUFFLEUP_BACKUPS=0.`,
        );
      });
    }
    if (isNewVersion) await writeFile(this.paths.version, `${version}\n`);
  }

  /** By the newest file's age and not at a set hour, since many rooms are off for most of the day. */
  async backUpIfDue(now: Date): Promise<void> {
    const { sql } = this.parts.db;
    if (this.keep.daily === 0 || !(await hasMembers(sql))) return;
    const newest = (await listBackups(this.paths.backups)).find(
      ({ kind, at }) => kind === 'daily' && at <= now.getTime(),
    );
    const lateMs = now.getTime() - (newest?.at ?? 0) - DAY_MS;
    if (lateMs < 0 || (lateMs < WAIT_FOR_PLAY_MS && (await countInPlay(sql)) > 0)) return;
    try {
      await this.backUp('daily', now);
      this.failure = null;
    } catch (error) {
      if (this.stopping.signal.aborted) return;
      this.failure = messageOf(error);
      throw error;
    }
  }

  start(): void {
    void this.runner.run();
    this.timer = setInterval(() => void this.runner.run(), CHECK_EVERY_MS);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    await this.runner.stop();
  }

  async state(): Promise<BackupState> {
    const folder = this.paths.backups;
    return { folder, keep: this.keep, kept: await listBackups(folder), failure: this.failure };
  }

  private async backUp(kind: BackupKind, at: Date): Promise<void> {
    const { db, sealingSecret, log } = this.parts;
    const options = { sealingSecret, signal: this.stopping.signal };
    const path = await addBackup(this.paths.backups, { kind, at, keep: this.keep[kind] }, (file) =>
      db.transaction((tx) => writeSnapshot(tx, file, options)),
    );
    log.info({ path }, 'Backed up the room');
  }
}
