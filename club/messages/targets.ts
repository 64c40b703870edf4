/** Where a destination or a device is. That is a secret, and is stored sealed. */

import type { Service } from '../../engine/messages/kinds';
import { invalid, type Checked } from '../../engine/outcome';
import { createAddressRule, judgeUrl } from '../../runtime/messages/address-rule';
import type { Sealer } from '../../runtime/sealing';
import type { Settings } from '../../runtime/settings';

export interface DestinationTarget {
  url: string;
  /** Telegram's. */
  chatId?: string;
  /** A webhook's, for its signatures. */
  secret?: string;
}

export interface DeviceTarget {
  endpoint: string;
  keys: { p256dh: string; auth: string };
  /** Where the member had the room open. A push service wants to know who is sending. */
  origin: string;
}

export function sealTarget(
  sealer: Sealer,
  id: string,
  target: DestinationTarget | DeviceTarget,
): Buffer {
  return sealer.seal(Buffer.from(JSON.stringify(target)), `target ${id}`);
}

export function openTarget(sealer: Sealer, id: string, sealed: Buffer): unknown {
  return JSON.parse(Buffer.from(sealer.open(sealed, `target ${id}`)).toString());
}

export type AddressSettings = Pick<Settings, 'privateDestinations'>;

const MAX_URL_LENGTH = 2000;

export const ADDRESS_PROBLEMS = {
  'private-address':
    'That address is private. The room calls one only if its operator has listed it in SHUFFLEUP_PRIVATE_DESTINATIONS.',
  'not-https': 'The address must begin with https://.',
};

/** A sentence, if the room would not call it. Nothing is looked up or connected to. */
export function urlProblem(text: string, { privateDestinations }: AddressSettings): string | null {
  if (text.length > MAX_URL_LENGTH) return `Use at most ${MAX_URL_LENGTH} characters.`;
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) {
    return 'That is not a web address. Paste all of it, from https:// on.';
  }
  const url = new URL(text);
  const refusal = judgeUrl(createAddressRule(privateDestinations), url);
  if (refusal) return ADDRESS_PROBLEMS[refusal];
  const isPlain = url.protocol === 'http:' && privateDestinations.length === 0;
  return isPlain ? ADDRESS_PROBLEMS['not-https'] : null;
}

const TELEGRAM_API = 'https://api.telegram.org';
const TELEGRAM_TOKEN = /^\d+:[\w-]+$/;
const TELEGRAM_CHAT = /^(-?\d{1,20}|@\w{4,32})$/;

/** Only the path is checked, so that a proxy or a compatible server will do too. */
const SHAPES: Partial<Record<Service, { path: RegExp; problem: string }>> = {
  discord: {
    path: /^\/api\/(v\d+\/)?webhooks\/\d+\/[\w-]+$/,
    problem: 'A Discord webhook looks like https://discord.com/api/webhooks/123/abc.',
  },
  slack: {
    path: /^\/services(\/\w+){3}$/,
    problem: 'A Slack webhook looks like https://hooks.slack.com/services/T123/B456/abc.',
  },
  telegram: {
    path: /^\/bot\d+:[\w-]+$/,
    problem: 'A Telegram bot’s token looks like 123456:ABC-def. BotFather gives it to you.',
  },
};

export interface TypedTarget {
  service: Service;
  /** A URL. For Telegram, the bot's token, or its URL on a Bot API server of one's own. */
  address: string;
  chatId?: string;
}

export function readTarget(
  { service, address, chatId = '' }: TypedTarget,
  settings: AddressSettings,
): Checked<'address' | 'chatId', { target: DestinationTarget }> {
  const typed = address.trim();
  const shape = SHAPES[service];
  const isTelegram = service === 'telegram';
  const url = isTelegram && TELEGRAM_TOKEN.test(typed) ? `${TELEGRAM_API}/bot${typed}` : typed;
  if (shape && !(URL.canParse(url) && shape.path.test(new URL(url).pathname))) {
    return invalid({ address: shape.problem });
  }
  const problem = urlProblem(url, settings);
  if (problem) return invalid({ address: problem });
  if (!isTelegram) return { ok: true, target: { url } };
  return TELEGRAM_CHAT.test(chatId.trim())
    ? { ok: true, target: { url, chatId: chatId.trim() } }
    : invalid({ chatId: 'Enter the chat’s number, such as -1001234567890, or a channel’s @name.' });
}
