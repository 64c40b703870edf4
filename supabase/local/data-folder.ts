import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { LOOPBACK } from '../../runtime/listen';
import { writePrivateFile } from '../../runtime/private-file';
import { messageOf, UserError } from '../../runtime/user-error';

const FORMAT = 1;

const engineSchema = z.object({ name: z.enum(['postgres', 'pglite']), major: z.number().int() });

const roomSchema = z.object({
  format: z.literal(FORMAT),
  engine: engineSchema,
  secrets: z.object({
    databasePassword: z.string(),
    jwtSecret: z.string(),
    publishableKey: z.string(),
    secretKey: z.string(),
    sealingSecret: z.string(),
  }),
});

/** `major` is the Postgres major version, which decides the format of the files. */
export type Engine = z.infer<typeof engineSchema>;

const LAYOUT = {
  room: 'room.json',
  database: 'database',
  newDatabase: 'database.new',
  newRoom: '.restoring',
  version: 'version',
  backups: 'backups',
  postgresLog: 'postgres.log',
  run: 'run',
  roomLock: 'run/room',
  databaseLock: 'run/database',
  postgresClaims: 'run/postgres',
  address: 'run/address.json',
};

export type DataPaths = Record<keyof typeof LAYOUT | 'root', string>;
export type DataFolder = z.infer<typeof roomSchema> & { paths: DataPaths };

export interface LocalDatabase {
  url: string;
  stop(): Promise<void>;
}

export function dataPaths(dataDir: string): DataPaths {
  const root = resolve(dataDir);
  const entries = Object.entries(LAYOUT).map(([key, path]) => [key, join(root, path)]);
  return { root, ...Object.fromEntries(entries) } as DataPaths;
}

/** Makes the folder if it is missing, and refuses one that holds something other than a room. */
export async function prepareDataFolder(paths: DataPaths): Promise<void> {
  try {
    await mkdir(paths.root, { recursive: true, mode: 0o700 });
    const others = (await readdir(paths.root)).filter((name) => !/^(\.|lost\+found$)/.test(name));
    if (others.length > 0 && !existsSync(paths.room) && !existsSync(paths.roomLock)) {
      throw new Error('it holds other files and no room. Choose an empty folder');
    }
    await mkdir(paths.roomLock, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new UserError(`Cannot use ${paths.root} as the data folder: ${messageOf(cause)}.`, {
      cause,
    });
  }
}

export async function createDataFolder(paths: DataPaths, engine: Engine): Promise<DataFolder> {
  if (existsSync(paths.database)) {
    throw new UserError(`${paths.room} is missing, and with it the room's secrets. Restore it.`);
  }
  const secret = () => randomBytes(32).toString('base64url');
  const secrets = {
    databasePassword: secret(),
    jwtSecret: secret(),
    publishableKey: `sb_publishable_${secret()}`,
    secretKey: `sb_secret_${secret()}`,
    sealingSecret: secret(),
  };
  await writePrivateJson(paths.room, { format: FORMAT, engine, secrets });
  return readDataFolder(paths);
}

export async function readDataFolder(paths: DataPaths): Promise<DataFolder> {
  const text = await readFile(paths.room, 'utf8').catch((cause: unknown) => {
    throw new UserError(`Cannot read the room in ${paths.root}: ${messageOf(cause)}.`);
  });
  try {
    return { ...roomSchema.parse(JSON.parse(text)), paths };
  } catch {
    throw new UserError(`${paths.room} is damaged, or was written by a newer Shuffleup.`);
  }
}

export function localDatabaseUrl({ secrets }: DataFolder, port: number): string {
  return `postgres://postgres:${secrets.databasePassword}@${LOOPBACK}:${port}/postgres`;
}

export function writePrivateJson(path: string, value: unknown): Promise<void> {
  return writePrivateFile(path, (file) => file.writeFile(`${JSON.stringify(value, null, 2)}\n`));
}
