import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { nkeys } from '@nats-io/transport-node';

/** Makes `NAME.pem` and `NAME.key`: an authority's, or those that `issuer` signs for a host. */
export async function makeCertificate(
  folder: string,
  name: string,
  issuer?: string,
  host?: string,
) {
  const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2
    -subj /CN=${name} -keyout ${name}.key -out ${name}.pem
    ${issuer ? `-CA ${issuer}.pem -CAkey ${issuer}.key` : ''}
    ${host ? `-addext subjectAltName=${host}` : ''}`;
  await promisify(execFile)('openssl', args.trim().split(/\s+/), { cwd: folder });
  return { cert: join(folder, `${name}.pem`), key: join(folder, `${name}.key`) };
}

/** What `nsc` would make: a server's settings for one account, and the creds file of a user in it. */
export async function makeOperator(folder: string, name: string) {
  const [operator, account, user] = [
    nkeys.createOperator(),
    nkeys.createAccount(),
    nkeys.createUser(),
  ];
  const unlimited = { subs: -1, data: -1, payload: -1 };
  const accountJwt = jwt(operator, account, {
    type: 'account',
    limits: { ...unlimited, conn: -1, wildcards: true },
  });
  const creds = join(folder, `${name}.creds`);
  const block = (title: string, text: string) =>
    `-----BEGIN ${title}-----\n${text}\n------END ${title}------\n\n`;
  await writeFile(
    creds,
    block('NATS USER JWT', jwt(account, user, { type: 'user', ...unlimited })) +
      block('USER NKEY SEED', Buffer.from(user.getSeed()).toString()),
  );
  const config = `
    operator: "${jwt(operator, operator, { type: 'operator' })}"
    resolver: MEMORY
    resolver_preload: { ${account.getPublicKey()}: "${accountJwt}" }`;
  return { config, creds };
}

function jwt(issuer, subject, nats: object): string {
  const header = { typ: 'JWT', alg: 'ed25519-nkey' };
  const claims = {
    iss: issuer.getPublicKey(),
    sub: subject.getPublicKey(),
    iat: 1,
    nats: { ...nats, version: 2 },
  };
  const signed = [header, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${Buffer.from(issuer.sign(Buffer.from(signed))).toString('base64url')}`;
}
