import { readFileSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import { messageOf, UserError } from './user-error';

/** As `psql` reads `sslmode`. Only the last two check whose certificate it is. */
export const TLS_MODES = ['disable', 'prefer', 'require', 'verify-ca', 'verify-full'] as const;
export type TlsMode = (typeof TLS_MODES)[number];

export interface DriverTarget {
  url: string;
  ssl: false | 'prefer' | 'require' | ConnectionOptions;
}

const THIS_MACHINE = /^(localhost|127(\.\d+){3})?$/;
const SUPABASE_HOST = /\.supabase\.(co|com)$/;

export function isOnThisMachine(databaseUrl: string): boolean {
  return THIS_MACHINE.test(new URL(databaseUrl).hostname);
}

export function isHostedBySupabase(databaseUrl: string): boolean {
  return SUPABASE_HOST.test(new URL(databaseUrl).hostname);
}

/** The URL's own mode, or else the strictest that its host is sure to offer. */
export function tlsModeOf(databaseUrl: string): TlsMode {
  const { hostname, searchParams } = new URL(databaseUrl);
  const asked = TLS_MODES.find((mode) => mode === searchParams.get('sslmode'));
  // Whoever names a certificate authority expects it to be used.
  if (searchParams.has('sslrootcert') && asked !== 'disable') {
    return asked === 'verify-ca' ? asked : 'verify-full';
  }
  if (asked) return asked;
  if (isOnThisMachine(databaseUrl)) return 'disable';
  return SUPABASE_HOST.test(hostname) ? 'require' : 'prefer';
}

/** The URL with the authority in it, so that whatever is handed the URL checks the server too. */
export function withAuthority(databaseUrl: string, file: string | undefined): string {
  if (file === undefined) return databaseUrl;
  const url = new URL(databaseUrl);
  url.searchParams.set('sslrootcert', file);
  return url.href;
}

/**
 * What to give the `postgres` driver. By itself it uses no TLS unless asked, and sends `sslrootcert`
 * to the server as a setting in place of reading the file.
 */
export function driverTarget(databaseUrl: string): DriverTarget {
  const mode = tlsModeOf(databaseUrl);
  const url = new URL(databaseUrl);
  const authority = url.searchParams.get('sslrootcert') ?? 'system';
  url.searchParams.delete('sslmode');
  url.searchParams.delete('sslrootcert');

  if (mode === 'disable') return { url: url.href, ssl: false };
  if (mode === 'prefer' || mode === 'require') return { url: url.href, ssl: mode };
  const ssl: ConnectionOptions = {
    // Without it, Node would check the certificate of a numeric address against "localhost".
    host: url.hostname,
    rejectUnauthorized: true,
    ...(authority !== 'system' && { ca: readAuthority(authority) }),
    ...(mode === 'verify-ca' && { checkServerIdentity: () => undefined }),
  };
  return { url: url.href, ssl };
}

function readAuthority(file: string): string {
  try {
    const text = readFileSync(file, 'utf8');
    if (text.includes('-----BEGIN CERTIFICATE-----')) return text;
    throw new Error('it holds no PEM certificate');
  } catch (cause) {
    throw new UserError(
      `Cannot use ${file} as the database's certificate authority: ${messageOf(cause)}.`,
    );
  }
}
