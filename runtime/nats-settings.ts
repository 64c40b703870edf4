import { z } from 'zod';

export type NatsCredentials =
  | { kind: 'password'; user: string; password: string }
  | { kind: 'token'; token: string }
  | { kind: 'creds'; file: string };

export interface NatsSettings {
  /** Each as `host:port`, with no credentials, so they are safe to print. */
  servers: string[];
  credentials?: NatsCredentials;
  /** When set, a server without TLS is refused. */
  tls?: { caFile?: string; certFile?: string; keyFile?: string };
}

const DEFAULT_PORT = '4222';
const optional = z.string().optional();

/** The names are those of NATS's own command line. */
export const natsSchema = z.object({
  NATS_URL: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .refine(
      (entries) => entries.every(isServerUrl),
      'must list addresses with commas between, such as tls://nats.example.com:4222 or ' +
        'nats://10.0.0.5, with any special character in a password percent-encoded',
    )
    .optional(),
  NATS_USER: optional,
  NATS_PASSWORD: optional,
  NATS_TOKEN: optional,
  NATS_CREDS: optional,
  NATS_CA: optional,
  NATS_CERT: optional,
  NATS_KEY: optional,
});

type Values = z.infer<typeof natsSchema>;

/** What is wrong between settings that are each right by themselves. */
export function natsProblems(values: Values): string[] {
  const needs = (name: keyof Values, other: keyof Values): string[] =>
    values[name] && !values[other]
      ? [`${other} is missing. Since ${name} is set, it must be too.`]
      : [];
  if (!values.NATS_URL) {
    return natsSchema
      .keyof()
      .options.flatMap((name) => needs(name, 'NATS_URL'))
      .slice(0, 1);
  }
  const problems = [
    ...needs('NATS_USER', 'NATS_PASSWORD'),
    ...needs('NATS_PASSWORD', 'NATS_USER'),
    ...needs('NATS_CERT', 'NATS_KEY'),
    ...needs('NATS_KEY', 'NATS_CERT'),
  ];
  if (new Set(credentialsIn(values).map((one) => JSON.stringify(one))).size > 1) {
    problems.push(
      'NATS takes one set of credentials: those in NATS_URL, NATS_USER with NATS_PASSWORD, ' +
        'NATS_TOKEN or NATS_CREDS.',
    );
  }
  return problems;
}

export function natsSettingsOf(values: Values): NatsSettings | undefined {
  const { NATS_CA: caFile, NATS_CERT: certFile, NATS_KEY: keyFile } = values;
  const urls = values.NATS_URL?.map((entry) => new URL(entry));
  if (!urls) return undefined;
  const secure = urls.some((url) => url.protocol === 'tls:') || Boolean(caFile ?? certFile);
  return {
    servers: urls.map((url) => `${url.hostname}:${url.port || DEFAULT_PORT}`),
    credentials: credentialsIn(values)[0],
    tls: secure ? { caFile, certFile, keyFile } : undefined,
  };
}

function credentialsIn(values: Values): NatsCredentials[] {
  const { NATS_USER: user, NATS_PASSWORD: password, NATS_TOKEN: token, NATS_CREDS: file } = values;
  const found = (values.NATS_URL ?? []).flatMap((entry) => credentialsOf(new URL(entry)));
  if (user && password) found.push({ kind: 'password', user, password });
  if (token) found.push({ kind: 'token', token });
  if (file) found.push({ kind: 'creds', file });
  return found;
}

/** By NATS's convention, a name with no password is a token. */
function credentialsOf(url: URL): NatsCredentials[] {
  const user = decodeURIComponent(url.username);
  const password = decodeURIComponent(url.password);
  if (password) return [{ kind: 'password', user, password }];
  return user ? [{ kind: 'token', token: user }] : [];
}

function isServerUrl(entry: string): boolean {
  try {
    const url = new URL(entry);
    credentialsOf(url);
    // A stray slash or hash in a password would otherwise turn the user's name into the host.
    const isBare = ['', '/'].includes(url.pathname + url.search + url.hash);
    return ['nats:', 'tls:'].includes(url.protocol) && url.hostname !== '' && isBare;
  } catch {
    return false;
  }
}
