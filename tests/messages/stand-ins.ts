/** The outside services, on loopback. Each refuses what its documentation says that it would. */

import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { listen } from '../../runtime/listen';

export interface Call {
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
  json: ReturnType<typeof JSON.parse>;
}

export type Reply = [status: number, body?: string | object, headers?: object] | 'hang' | 'cut';

const text = (max: number) => z.string().min(1).max(max);

const discordMessage = z.strictObject({
  embeds: z
    .array(
      z.strictObject({
        title: text(256),
        description: z.string().max(4096),
        url: z.url().optional(),
        color: z.int(),
        footer: z.strictObject({ text: text(2048) }),
      }),
    )
    .max(10),
  allowed_mentions: z.strictObject({ parse: z.array(z.enum(['roles', 'users', 'everyone'])) }),
});

const slackElement = z.union([
  z.strictObject({ type: z.literal('text'), text: text(3000) }),
  z.strictObject({ type: z.literal('link'), url: z.url(), text: text(3000) }),
  z.object({ type: z.literal('date'), timestamp: z.int(), format: z.string() }),
]);
const slackBlock = z.union([
  z.object({
    type: z.literal('header'),
    text: z.object({ type: z.literal('plain_text'), text: text(150) }),
  }),
  z.object({
    type: z.literal('rich_text'),
    elements: z.array(
      z.object({ type: z.literal('rich_text_section'), elements: z.array(slackElement).min(1) }),
    ),
  }),
]);
const slackMessage = z.object({ text: text(4000), blocks: z.array(slackBlock).max(50) });

const telegramMessage = z
  .strictObject({
    chat_id: z.string(),
    text: text(4096),
    entities: z
      .array(z.object({ type: z.string(), offset: z.int(), length: z.int().min(1) }))
      .max(100),
    link_preview_options: z.object({ is_disabled: z.boolean() }),
  })
  .refine(({ text, entities }) => entities.every((e) => e.offset + e.length <= text.length));

/** RFC 8292: an ES256 token for this very origin, good for a day at most, under the key beside it. */
export function vapidOf({ url, headers }: Call): { key: string; contact: string } | null {
  const [, head, claims, signature, key] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(headers.authorization ?? '') ?? [];
  if (!key) return null;
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((n) => n.toString('base64url'));
  const publicKey = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, 'base64url').toString());
  const hours = (exp - Date.now() / 1000) / 3600;
  const signed = verify(
    'sha256',
    Buffer.from(`${head}.${claims}`),
    { key: publicKey, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return signed && aud === url.origin && hours > 0 && hours <= 24 ? { key, contact: sub } : null;
}

function usualReply(call: Call): Reply {
  const { url, headers, body, json } = call;
  const fits = (schema: z.ZodType) =>
    headers['content-type'] === 'application/json' && schema.safeParse(json).success;
  if (url.pathname.startsWith('/api/webhooks/')) {
    if (!fits(discordMessage)) return [400, { message: 'Invalid Form Body', code: 50035 }];
    return url.searchParams.get('wait') === 'true' ? [200, { id: '1' }] : [204];
  }
  if (url.pathname.startsWith('/services/')) {
    return fits(slackMessage) ? [200, 'ok'] : [400, 'invalid_payload'];
  }
  if (url.pathname.startsWith('/bot')) {
    if (!url.pathname.endsWith('/sendMessage'))
      return [404, { ok: false, description: 'Not Found' }];
    return fits(telegramMessage)
      ? [200, { ok: true }]
      : [400, { ok: false, description: 'Bad Request' }];
  }
  if (!url.pathname.startsWith('/push/')) return [204];
  if (!vapidOf(call)) return [403];
  if (body.length > 4096) return [413];
  const isWellMade =
    /^\d+$/.test(String(headers.ttl)) && headers['content-encoding'] === 'aes128gcm';
  return [isWellMade ? 201 : 400];
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;

/** One host that answers as Discord, Slack, Telegram, a push service or a program, by its path. */
export async function startStandIn() {
  const standIn = {
    origin: '',
    /** Every request, and those that it answered with a success. */
    calls: [] as Call[],
    taken: [] as Call[],
    /** Used up, one for each request, before it answers as usual again. */
    replies: [] as Reply[],
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const { headers } = request;
    const json = headers['content-type'] === 'application/json' ? JSON.parse(String(body)) : null;
    const call = { url: new URL(request.url, standIn.origin), headers, body, json };
    standIn.calls.push(call);
    const reply = standIn.replies.shift() ?? usualReply(call);
    if (reply === 'hang') return;
    if (reply === 'cut') return request.socket.destroy();
    const [status, answer = '', more = {}] = reply;
    if (status < 300) standIn.taken.push(call);
    response
      .writeHead(status, more)
      .end(typeof answer === 'string' ? answer : JSON.stringify(answer));
  });
  standIn.origin = `http://127.0.0.1:${await listen(server, 0)}`;
  return standIn;
}

/** A browser's end of a subscription. It decrypts by RFC 8291, without the sender's library. */
export function subscriptionAt({ origin }: StandIn) {
  const pair = createECDH('prime256v1');
  const [own, auth] = [pair.generateKeys(), randomBytes(16)];
  const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, bytes: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, bytes));
  return {
    endpoint: `${origin}/push/${randomBytes(12).toString('hex')}`,
    keys: { p256dh: own.toString('base64url'), auth: auth.toString('base64url') },
    decrypt(body: Buffer): string {
      const [salt, sender, record] = [
        body.subarray(0, 16),
        body.subarray(21, 86),
        body.subarray(86),
      ];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), own, sender]);
      const secret = derive(pair.computeSecret(sender), auth, info, 32);
      const decipher = createDecipheriv(
        'aes-128-gcm',
        derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
        derive(secret, salt, 'Content-Encoding: nonce\0', 12),
      ).setAuthTag(record.subarray(-16));
      const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
      return padded.subarray(0, padded.lastIndexOf(2)).toString();
    },
  };
}
