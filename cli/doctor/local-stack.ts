import { constants, existsSync } from 'node:fs';
import { access, readdir, stat } from 'node:fs/promises';
import { reachOf } from '../../app/settings/address';
import { connect, PATIENCE } from '../../db/pool';
import {
  formatBytes,
  freeBytesAt,
  nearestExisting,
  ROOMY_BYTES,
  TIGHT_BYTES,
} from '../../runtime/disk-space';
import type { LocalStackSettings, Settings } from '../../runtime/settings';
import { STORAGE_FAULTS } from '../../runtime/storage-fault';
import { messageOf } from '../../runtime/user-error';
import { ARCHIVE_ADVICE } from '../storage-warnings';
import { dataPaths, readDataFolder, type DataPaths } from '../../supabase/local/data-folder';
import { PGLITE_MAJOR } from '../../supabase/local/database';
import { findPostgres, OLDEST_POSTGRES } from '../../supabase/local/postgres-programs';
import { runningDatabaseUrl } from '../../supabase/local/stack';
import { attempt, ok, problem, warning, type Finding } from './finding';
import { checkStorage } from './storage';

const OTHERS_MAY = 0o077;

/** Looks at the data folder without starting its database, or making it. */
export async function checkLocalStack(
  local: LocalStackSettings,
  { publicUrl, mail }: Settings,
): Promise<Finding[]> {
  const paths = dataPaths(local.dataDir);
  const email = mail ? `sends email through ${mail.host}` : 'sends no email';
  return [
    await checkFolder(paths),
    ...(await attempt('database', () => checkEngine(paths, local))),
    ...(await attempt('storage', () => checkRunningDatabase(paths))),
    publicUrl && reachOf(publicUrl) === 'anywhere'
      ? warning(
          'auth',
          "The room has a public address, and the local stack's Auth is alpha software.",
          'Keep sign-up by invitation, or move to a Supabase project.',
        )
      : ok('auth', `Auth is the local stack's, which is alpha software and ${email}.`),
  ];
}

async function checkFolder(paths: DataPaths): Promise<Finding> {
  const nearest = nearestExisting(paths.root);
  try {
    await access(nearest, constants.W_OK);
    const others = (await readdir(nearest)).filter((name) => !/^(\.|lost\+found$)/.test(name));
    const isRoom = existsSync(paths.room) || existsSync(paths.roomLock);
    if (nearest === paths.root && others.length > 0 && !isRoom) {
      throw new Error('it holds other files and no room');
    }
  } catch (error) {
    const message = `Cannot use ${paths.root} as the data folder: ${messageOf(error)}.`;
    return problem('data-folder', message, 'Choose another with --data or SHUFFLEUP_DATA.');
  }

  const secrets = await stat(paths.room).catch(() => undefined);
  if (secrets && secrets.mode & OTHERS_MAY && process.platform !== 'win32') {
    const message = `Other users may be able to read the room's secrets in ${paths.room}.`;
    return problem('data-folder', message, 'Make it private with chmod 600.');
  }
  const freeBytes = await freeBytesAt(nearest);
  const free = `${formatBytes(freeBytes)} free`;
  const what = secrets ? `The room is in ${paths.root}` : `A room will be made in ${paths.root}`;
  if (freeBytes < TIGHT_BYTES) {
    const { remedy } = STORAGE_FAULTS['disk-full'];
    return problem('data-folder', `${what}, and its disk is full, with ${free}.`, remedy.local);
  }
  return freeBytes < ROOMY_BYTES
    ? warning(
        'data-folder',
        `${what}, with only ${free}.`,
        `Play stops when the disk is full. ${ARCHIVE_ADVICE}`,
      )
    : ok('data-folder', `${what}, with ${free}.`);
}

async function checkRunningDatabase(paths: DataPaths): Promise<Finding[]> {
  const url = await runningDatabaseUrl(paths);
  if (!url) return [];
  const db = connect(url, { max: 1, patienceSeconds: PATIENCE.room });
  return [await checkStorage(db, 'local').finally(() => db.close())];
}

async function checkEngine(paths: DataPaths, local: LocalStackSettings): Promise<Finding> {
  const made = existsSync(paths.room) ? (await readDataFolder(paths)).engine : undefined;
  if (made && local.engine && local.engine !== made.name) {
    const message = `The room was made with ${made.name}, but SHUFFLEUP_DATABASE is "${local.engine}".`;
    return problem('database', message, 'Unset it.');
  }
  if (made?.name === 'pglite' && made.major !== PGLITE_MAJOR) {
    const message = `The room was made with pglite ${made.major}, but this Shuffleup has ${PGLITE_MAJOR}.`;
    return problem('database', message, 'Back it up with the version that made it, and restore.');
  }

  const wanted = made?.name ?? local.engine;
  const found = (wanted === 'pglite' ? [] : findPostgres(local.postgresBin)).find(
    ({ major }) => !made || major === made.major,
  );
  if (found)
    return ok('database', `The database is Postgres ${found.major}, from ${found.binDir}.`);
  if (wanted === 'postgres') {
    const message = `Postgres ${made?.major ?? `${OLDEST_POSTGRES} or later`} was not found.`;
    return problem(
      'database',
      message,
      'Install it, or name its folder in SHUFFLEUP_POSTGRES_BIN.',
    );
  }
  return warning(
    'database',
    'The database is PGlite, which may not survive a power cut.',
    made
      ? 'Install Postgres, then back the room up and restore it into a new folder.'
      : 'Install Postgres before the first start.',
  );
}
