/** Standard Webhooks, with symmetric signatures. */

import { createHmac } from 'node:crypto';
import { WEBHOOK_EVENTS } from '../../../club/messages/webhook-events';
import { must } from '../../../engine/invariant';
import { SECOND_MS } from '../../../engine/units';
import { resultOf } from '../result';
import type { Subject } from '../subject';
import { JSON_TYPE, type ServiceRules } from './service';

const iso = (at: number | null): string | null => (at === null ? null : new Date(at).toISOString());

/** All that any kind may tell. Each kind's schema then keeps what it names, and no more. */
function dataOf({ event, players, season, standings }: Subject): object {
  return {
    tournament: event && {
      id: event.id,
      name: event.name,
      status: event.status,
      starts_at: iso(event.startsAt),
      late_reg_until: iso(event.lateRegUntil),
      entries: event.entries,
      buy_in_cents: event.buyInCents,
      fee_cents: event.feeCents,
      prize_pool_cents: event.poolCents,
    },
    players: players.map((player) => ({ ...player, prize_cents: player.prizeCents })),
    season: season && { ...season, closed: season.status === 'closed' },
    standings: standings.map((row) => ({
      ...row,
      id: row.playerId,
      points_hundredths: row.points,
    })),
  };
}

export const webhook: ServiceRules = {
  write({ subject }, { url, secret }) {
    const { type, body: schema } = WEBHOOK_EVENTS[subject.kind as keyof typeof WEBHOOK_EVENTS];
    const timestamp = subject.dueAt.toISOString();
    const body = JSON.stringify(schema.parse({ type, timestamp, data: dataOf(subject) }));
    const id = `msg_${subject.publicId.replaceAll('-', '')}`;
    const sentAt = Math.floor(Date.now() / SECOND_MS);
    const key = Buffer.from(must(secret).slice('whsec_'.length), 'base64');
    const signature = createHmac('sha256', key).update(`${id}.${sentAt}.${body}`).digest('base64');
    const headers = {
      ...JSON_TYPE,
      'webhook-id': id,
      'webhook-timestamp': String(sentAt),
      'webhook-signature': `v1,${signature}`,
    };
    return { url, headers, body };
  },

  // Its body is never kept: the admin who chose the address could read any page through it.
  read: (answer) => resultOf(answer, { gone: [410], retriesAll: true }),
};
