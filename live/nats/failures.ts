import type { NatsSettings } from '../../runtime/nats-settings';
import { codeOf, messageOf } from '../../runtime/user-error';

const CREDENTIAL_NAMES = {
  password: 'the user and password',
  token: 'the token',
  creds: 'the user in NATS_CREDS',
};

/** Why a first connection failed, and what to change, as the end of a sentence. */
export function explainFailure(error: unknown, { credentials, tls }: NatsSettings): string {
  const text = `${codeOf(error) ?? ''} ${messageOf(error)}`;
  if (/authorization|authentication/i.test(text)) {
    return credentials
      ? `it refused ${CREDENTIAL_NAMES[credentials.kind]}.`
      : 'it wants credentials. Set NATS_USER and NATS_PASSWORD, NATS_TOKEN or NATS_CREDS.';
  }
  if (text.includes("does not support 'tls'")) {
    return 'it does not offer TLS, which a tls:// address, NATS_CA or NATS_CERT demands.';
  }
  if (text.includes('ALTNAME')) return 'its certificate is not for the host in NATS_URL.';
  if (text.includes('CERT_HAS_EXPIRED')) return 'its certificate has expired.';
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET)|CERT_SIGNATURE/.test(text)) {
    return 'its certificate is not from a trusted authority. Put that authority’s in NATS_CA.';
  }
  if (/refused/i.test(text)) return 'nothing is listening there. Check NATS_URL.';
  // A server that turns a client's certificate down just hangs up, which the client takes for silence.
  const doubt = tls?.certFile
    ? 'accepts the certificate in NATS_CERT'
    : 'wants a client certificate, in NATS_CERT and NATS_KEY';
  return `${messageOf(error).trim()}. Check NATS_URL${tls ? `, and whether the server ${doubt}` : ''}.`;
}
