import { isIP } from 'node:net';
import { z } from 'zod';
import { isHostedBySupabase, withAuthority } from './database-tls';
import { databaseUrlProblem, isSupabasePooler } from './database-url';
import { DEFAULT_INSTANCE, LOG_LEVELS, type LogLevel } from './log';
import {
  mailProblems,
  mailSchema,
  mailSettingsOf,
  type MailSettings,
} from './messages/mail-settings';
import { natsProblems, natsSchema, natsSettingsOf, type NatsSettings } from './nats-settings';
import { UserError } from './user-error';

export interface LocalStackSettings {
  dataDir: string;
  /** Unset, a new data folder gets Postgres if the machine has it. */
  engine?: 'postgres' | 'pglite';
  postgresBin?: string;
}

/** What a Supabase project gives the room. The local stack gives it the same. */
export interface SupabaseSettings {
  databaseUrl: string;
  supabaseUrl: string;
  publishableKey: string;
  secretKey: string;
  sealingSecret: string;
}

export const ROLES = ['all', 'web', 'worker'] as const;
export type Role = (typeof ROLES)[number];

export interface Settings {
  role: Role;
  /** This process's name in logs, and to the admins. */
  instance: string;
  port: number;
  /** It was asked for, and is not merely the default. */
  portChosen: boolean;
  host: string;
  /** The origin at which players reach the room, when that is not the one it listens on. */
  publicUrl?: string;
  /** Addresses and ranges whose forwarded headers count, as Express's `trust proxy` takes them. */
  trustedProxies: string[];
  /** Scales the dealer's pauses and the bots' thinking time. */
  pace: number;
  logLevel: LogLevel;
  /** The most connections in each of the two pools: the pages' and the dealers'. */
  poolSize: number;
  /** The size at which a project's database turns read-only, where there is one. */
  databaseLimitMb?: number;
  metrics?: { port: number; host: string };
  /** Set when the room runs in several processes. */
  cluster?: { nats: NatsSettings };
  /** How many daily backups the local stack keeps. 0 turns off its automatic backups. */
  dailyBackups: number;
  /** Set when the room sends email. */
  mail?: MailSettings;
  /** Private addresses and ranges to which the room may send messages all the same. */
  privateDestinations: string[];
  backend: ({ kind: 'local' } & LocalStackSettings) | ({ kind: 'supabase' } & SupabaseSettings);
}

/** Each wins over the variable of the same meaning. */
export interface SettingFlags {
  port?: string;
  host?: string;
  data?: string;
  role?: string;
}

/** Supabase's session pooler admits as few as 15 clients, and a command may need two of them. */
const POOL_SIZES = { direct: 10, throughPooler: 6 };
const FREE_PROJECT_MB = 500;
const FLAG_VARIABLES = {
  port: 'PORT',
  host: 'SHUFFLEUP_HOST',
  data: 'SHUFFLEUP_DATA',
  role: 'SHUFFLEUP_ROLE',
} as const;
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

const numberUpTo = (max: number, pattern: RegExp, error: string) =>
  z.string().regex(pattern, error).transform(Number).pipe(z.number().max(max, error));

const webAddress = (example: string) =>
  z.url({ protocol: /^https?$/, error: `must be an address such as ${example}` });

const portNumber = numberUpTo(65_535, /^\d+$/, 'must be a whole number from 0 to 65535');

const listeningAddress = z
  .string()
  .refine(
    (host) => isIP(host) !== 0 || z.hostname().safeParse(host).success,
    'must be an address to listen on, such as 127.0.0.1 or 0.0.0.0',
  )
  .default('127.0.0.1');

const addressRanges = z
  .string()
  .transform((list) => list.split(',').map((entry) => entry.trim()))
  .refine(
    (entries) => entries.every(isAddressRange),
    'must list addresses or ranges with commas between, such as loopback,10.0.0.0/8',
  )
  .default([]);

const generalSchema = z.object({
  PORT: portNumber.default(3000),
  SHUFFLEUP_HOST: listeningAddress,
  SHUFFLEUP_URL: webAddress('https://poker.example.com')
    .transform((text) => new URL(text))
    .refine((url) => url.href === `${url.origin}/`, 'must end after the host name or port')
    .optional(),
  SHUFFLEUP_TRUSTED_PROXIES: addressRanges,
  SHUFFLEUP_PACE: numberUpTo(10, /^\d*\.?\d+$/, 'must be a number from 0 to 10').default(1),
  SHUFFLEUP_LOG_LEVEL: z
    .enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`)
    .default('info'),
  SHUFFLEUP_POOL_SIZE: numberUpTo(
    100,
    /^([2-9]|[1-9]\d+)$/,
    'must be a whole number from 2 to 100',
  ).optional(),
  SHUFFLEUP_DATABASE_LIMIT_MB: numberUpTo(
    1e9,
    /^\d+$/,
    'must be a whole number of megabytes, or 0 for no limit',
  ).optional(),
  SHUFFLEUP_DATA: z.string().min(1, 'must name a folder').default('data'),
  SHUFFLEUP_DATABASE: z.enum(['postgres', 'pglite'], 'must be postgres or pglite').optional(),
  SHUFFLEUP_POSTGRES_BIN: z.string().optional(),
  SHUFFLEUP_ROLE: z.enum(ROLES, `must be one of ${ROLES.join(', ')}`).default('all'),
  SHUFFLEUP_INSTANCE: z
    .string()
    .regex(/^[\w.:-]{1,100}$/, 'must be a name of up to 100 letters, digits, dots and dashes')
    .default(DEFAULT_INSTANCE),
  SHUFFLEUP_METRICS_PORT: portNumber.optional(),
  SHUFFLEUP_METRICS_HOST: listeningAddress,
  ...natsSchema.shape,
  ...mailSchema.shape,
  SHUFFLEUP_PRIVATE_DESTINATIONS: addressRanges,
  SHUFFLEUP_BACKUPS: numberUpTo(365, /^\d+$/, 'must be a whole number from 0 to 365').default(7),
});

const supabaseSchema = z.object({
  DATABASE_URL: z.string().superRefine((url, context) => {
    const problem = databaseUrlProblem(url);
    if (problem) context.addIssue(problem);
  }),
  DATABASE_CA_FILE: z.string().optional(),
  SUPABASE_URL: webAddress('https://your-project.supabase.co'),
  SUPABASE_PUBLISHABLE_KEY: z
    .string()
    .refine((key) => !key.startsWith('sb_secret_'), 'holds the secret key'),
  SUPABASE_SECRET_KEY: z
    .string()
    .refine((key) => !key.startsWith('sb_publishable_'), 'holds the publishable key'),
  SHUFFLEUP_SECRET: z.string().min(32, 'must be at least 32 characters: try openssl rand -hex 32'),
});

export const SETTING_NAMES = Object.keys({ ...generalSchema.shape, ...supabaseSchema.shape });

/** Throws one error that names every bad setting, and never repeats a value: some are secret. */
export function readSettings(
  flags: SettingFlags = {},
  env: Record<string, string | undefined> = process.env,
): Settings {
  const values = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  const flagNames = new Map<string, string>();
  for (const flag of ['port', 'host', 'data', 'role'] as const) {
    if (flags[flag] === undefined) continue;
    values[FLAG_VARIABLES[flag]] = flags[flag];
    flagNames.set(FLAG_VARIABLES[flag], `--${flag}`);
  }

  const supabaseName = Object.keys(supabaseSchema.shape).find((name) => values[name]);
  const general = generalSchema.safeParse(values);
  const supabase = supabaseName ? supabaseSchema.safeParse(values) : undefined;

  const issues = [general, supabase].flatMap((result) => result?.error?.issues ?? []);
  const problems = issues.map(({ path, message }) => {
    const name = String(path[0]);
    return values[name] === undefined
      ? `${name} is missing. Since ${String(supabaseName)} is set, it must be too.`
      : `${flagNames.get(name) ?? name} ${message}.`;
  });
  if (supabaseName && flags.data !== undefined) {
    problems.push(`--data is for the local stack, which is not used while ${supabaseName} is set.`);
  }
  if (general.success) {
    const roleName = `${flagNames.get('SHUFFLEUP_ROLE') ?? 'SHUFFLEUP_ROLE'} ${general.data.SHUFFLEUP_ROLE}`;
    problems.push(...natsProblems(general.data), ...mailProblems(general.data));
    if (general.data.SHUFFLEUP_ROLE !== 'all' && !general.data.NATS_URL) {
      problems.push(`${roleName} needs a NATS server between the processes. Set NATS_URL.`);
    }
    if (general.data.SHUFFLEUP_ROLE !== 'all' && !supabaseName) {
      problems.push(
        `${roleName} needs a database that the processes share, and the local stack serves only ` +
          'one. Set DATABASE_URL and the other Supabase settings.',
      );
    }
  }
  if (!general.success || problems.length > 0) throw new UserError(problems.join('\n'));

  const pooled = supabase?.data && isSupabasePooler(supabase.data.DATABASE_URL);
  const hosted = supabase?.data && isHostedBySupabase(supabase.data.DATABASE_URL);
  const nats = natsSettingsOf(general.data);
  const { SHUFFLEUP_METRICS_PORT: metricsPort, SHUFFLEUP_METRICS_HOST: metricsHost } = general.data;
  return {
    role: general.data.SHUFFLEUP_ROLE,
    instance: general.data.SHUFFLEUP_INSTANCE,
    port: general.data.PORT,
    portChosen: values.PORT !== undefined,
    host: general.data.SHUFFLEUP_HOST,
    publicUrl: general.data.SHUFFLEUP_URL?.origin,
    trustedProxies: general.data.SHUFFLEUP_TRUSTED_PROXIES,
    pace: general.data.SHUFFLEUP_PACE,
    logLevel: general.data.SHUFFLEUP_LOG_LEVEL,
    poolSize: general.data.SHUFFLEUP_POOL_SIZE ?? POOL_SIZES[pooled ? 'throughPooler' : 'direct'],
    databaseLimitMb:
      general.data.SHUFFLEUP_DATABASE_LIMIT_MB ?? (hosted ? FREE_PROJECT_MB : undefined),
    metrics: metricsPort === undefined ? undefined : { port: metricsPort, host: metricsHost },
    cluster: nats && { nats },
    dailyBackups: general.data.SHUFFLEUP_BACKUPS,
    mail: mailSettingsOf(general.data),
    privateDestinations: general.data.SHUFFLEUP_PRIVATE_DESTINATIONS,
    backend: supabase?.data
      ? {
          kind: 'supabase',
          databaseUrl: withAuthority(supabase.data.DATABASE_URL, supabase.data.DATABASE_CA_FILE),
          supabaseUrl: supabase.data.SUPABASE_URL,
          publishableKey: supabase.data.SUPABASE_PUBLISHABLE_KEY,
          secretKey: supabase.data.SUPABASE_SECRET_KEY,
          sealingSecret: supabase.data.SHUFFLEUP_SECRET,
        }
      : {
          kind: 'local',
          dataDir: general.data.SHUFFLEUP_DATA,
          engine: general.data.SHUFFLEUP_DATABASE,
          postgresBin: general.data.SHUFFLEUP_POSTGRES_BIN,
        },
  };
}

function isAddressRange(entry: string): boolean {
  if (NAMED_RANGES.includes(entry) || isIP(entry) !== 0) return true;
  return !entry.endsWith('/0') && z.union([z.cidrv4(), z.cidrv6()]).safeParse(entry).success;
}
