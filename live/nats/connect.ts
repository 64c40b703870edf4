import { X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { checkServerIdentity, createSecureContext, type PeerCertificate } from 'node:tls';
import {
  connect,
  credsAuthenticator,
  tokenAuthenticator,
  usernamePasswordAuthenticator,
  type Authenticator,
  type NatsConnection,
  type TlsOptions,
} from '@nats-io/transport-node';
import type { NatsCredentials, NatsSettings } from '../../runtime/nats-settings';
import { messageOf, UserError } from '../../runtime/user-error';
import { explainFailure } from './failures';

const CONNECTION_OPTIONS = {
  // Once it has worked, it is tried for ever: a server may come back with its accounts a moment late.
  maxReconnectAttempts: -1,
  ignoreAuthErrorAbort: true,
  reconnectTimeWait: 250,
  reconnectJitterTLS: 100,
  pingInterval: 2000,
  maxPingOut: 3,
  // Cards and credentials go only to the servers that the operator listed.
  ignoreClusterUpdates: true,
};

/** Throws a `UserError` that names the cause, and never a credential. */
export async function connectNats(
  settings: NatsSettings,
  name: string,
  timeoutMs = 10_000,
): Promise<NatsConnection> {
  const { servers, credentials } = settings;
  const authenticator = credentials && (await authenticatorFor(credentials));
  const tls = await tlsFor(settings);
  try {
    return await connect({
      ...CONNECTION_OPTIONS,
      servers,
      name,
      authenticator,
      tls,
      timeout: timeoutMs,
    });
  } catch (error) {
    throw new UserError(
      `Cannot use NATS at ${servers.join(', ')}: ${explainFailure(error, settings)}`,
    );
  }
}

async function authenticatorFor(credentials: NatsCredentials): Promise<Authenticator> {
  switch (credentials.kind) {
    case 'password':
      return usernamePasswordAuthenticator(credentials.user, credentials.password);
    case 'token':
      return tokenAuthenticator(credentials.token);
    case 'creds': {
      const authenticator = credsAuthenticator(await read('NATS_CREDS', credentials.file));
      check(
        () => authenticator('a nonce'),
        'NATS_CREDS must name a .creds file, with a user’s JWT and seed.',
      );
      return authenticator;
    }
  }
}

/** The client reads the files again at each reconnection, so a renewed certificate is picked up. */
async function tlsFor({ tls, servers }: NatsSettings): Promise<TlsOptions | undefined> {
  if (!tls) return undefined;
  if (tls.caFile) {
    const ca = await read('NATS_CA', tls.caFile);
    check(() => new X509Certificate(ca), 'NATS_CA must name a file of certificates in PEM form.');
  }
  if (tls.certFile && tls.keyFile) {
    const pair = {
      cert: await read('NATS_CERT', tls.certFile),
      key: await read('NATS_KEY', tls.keyFile),
    };
    check(
      () => createSecureContext(pair),
      'NATS_CERT and NATS_KEY must name a certificate and its own key, in PEM form, with no passphrase.',
    );
  }
  // Given an IP address, the client names no host, and Node would check the certificate for "localhost".
  const hosts = servers.map((server) => server.replace(/:\d+$|[[\]]/g, ''));
  const checkIdentity = (_host: string, certificate: PeerCertificate): Error | undefined => {
    const errors = hosts.map((host) => checkServerIdentity(host, certificate));
    return errors.includes(undefined) ? undefined : errors[0];
  };
  return { ...tls, checkServerIdentity: checkIdentity } as TlsOptions;
}

async function read(setting: string, file: string): Promise<Buffer> {
  // The error would repeat the value, which by mistake may be the key itself and not its path.
  return readFile(file).catch((error: unknown) => {
    const [reason] = messageOf(error).split(',');
    throw new UserError(`${setting} must name a file that can be read (${reason ?? ''}).`);
  });
}

function check(parse: () => unknown, problem: string): void {
  try {
    parse();
  } catch {
    throw new UserError(problem);
  }
}
