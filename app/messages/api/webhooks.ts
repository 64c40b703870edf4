import { WEBHOOK_EVENTS } from '../../../club/messages/webhook-events';
import type { Webhook } from '../../http/api/openapi';

const HEADERS = {
  'webhook-id': 'The same for every attempt at one message, so that a repeat can be ignored.',
  'webhook-timestamp': 'When this attempt was made, in seconds since 1970.',
  'webhook-signature':
    '`v1,` and the base64 HMAC-SHA256 of `ID.TIMESTAMP.BODY`, as in Standard Webhooks. The key ' +
    'is the base64 part of the `whsec_` secret, decoded.',
};

const ANSWERS = {
  '2XX': 'Taken.',
  410: 'The room sends this webhook nothing more, until an admin’s test succeeds.',
  default: 'It is sent again later, and no sooner than a `Retry-After` header asks.',
};

export const WEBHOOKS: Webhook[] = Object.values(WEBHOOK_EVENTS).map((event) => ({
  ...event,
  headers: HEADERS,
  answers: ANSWERS,
}));
