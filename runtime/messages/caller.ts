import { promises as dns, type LookupAddress } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { codeOf } from '../user-error';
import { judgeUrl, type AddressRefusal, type AddressRule } from './address-rule';

const MAX_ANSWER_BYTES = 16_384;
/** Under the five seconds for which many servers keep an unused connection. */
const KEEP_ALIVE_MS = 4000;

export interface Post {
  url: string;
  headers: Record<string, string>;
  body: string | Buffer;
}

export interface Answer {
  type: 'answer';
  status: number;
  retryAfter: string | undefined;
  /** Only its beginning, if it is long. */
  body: string;
}

export type NoAnswer = { type: AddressRefusal } | { type: 'connection'; code: string };

export interface Caller {
  /** Follows no redirect, and never rejects for anything that the network or the server does. */
  post(post: Post, signal: AbortSignal): Promise<Answer | NoAnswer>;
  close(): void;
}

type Resolve = (hostname: string) => Promise<LookupAddress[]>;

const resolveBySystem: Resolve = (hostname) => dns.lookup(hostname, { all: true });

/** The one way in which the room calls an address that an admin or a member has given it. */
export function createCaller(rule: AddressRule): Caller {
  const options = (protocol: string): http.AgentOptions => ({
    keepAlive: true,
    timeout: KEEP_ALIVE_MS,
    lookup: guardedLookup(rule, protocol),
  });
  const plain = new http.Agent(options('http:'));
  const overTls = new https.Agent(options('https:'));

  return {
    async post({ url, headers, body }, signal) {
      const target = new URL(url);
      // Node connects to a numeric address without a look-up.
      const refusal = judgeUrl(rule, target);
      if (refusal) return { type: refusal };
      const [client, agent] = target.protocol === 'https:' ? [https, overTls] : [http, plain];
      try {
        const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
          const all = { 'User-Agent': 'Shuffleup', ...headers };
          client
            .request(target, { method: 'POST', headers: all, agent, signal }, resolve)
            .on('error', reject)
            .end(body);
        });
        return await readAnswer(response);
      } catch (error) {
        // The error's own message may quote the address.
        const code = codeOf(error) ?? 'EUNKNOWN';
        const isRefusal = code === 'private-address' || code === 'not-https';
        return isRefusal ? { type: code } : { type: 'connection', code };
      }
    },
    close() {
      plain.destroy();
      overTls.destroy();
    },
  };
}

/**
 * The socket connects to the very addresses that were judged, so a name cannot change its answer in
 * between. One that is refused refuses them all. `resolve` is replaced only by tests.
 */
export function guardedLookup(
  rule: AddressRule,
  protocol: string,
  resolve = resolveBySystem,
): LookupFunction {
  return (hostname, { all }, done) => {
    resolve(hostname).then(
      (found) => {
        const code = found.map(({ address }) => rule(address, protocol)).find(Boolean);
        if (code) done(Object.assign(new Error('The address is refused'), { code }), []);
        else done(null, all ? found : (found[0]?.address ?? ''), found[0]?.family);
      },
      (error: unknown) => done(error as Error, []),
    );
  };
}

async function readAnswer(response: http.IncomingMessage): Promise<Answer> {
  let body = '';
  try {
    for await (const text of response.setEncoding('utf8')) {
      body += text as string;
      if (body.length > MAX_ANSWER_BYTES) break;
    }
  } catch {
    // The status has said whether the message was taken, so a body that breaks off changes nothing.
  }
  const { statusCode: status = 0, headers } = response;
  return { type: 'answer', status, retryAfter: headers['retry-after'], body };
}
