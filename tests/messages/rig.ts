import { afterEach, onTestFinished } from 'vitest';
import { addDestination, type NewDestination } from '../../club/messages/destinations';
import { addDevice } from '../../club/messages/devices';
import { openSession } from '../../db/members/sessions';
import { findWork } from '../../db/messages/deliveries';
import { listLastDeliveries } from '../../db/messages/history';
import { POSTED_KINDS, type PushPayload, type Service } from '../../engine/messages/kinds';
import type { SendingParts } from '../../jobs/messages/transport';
import { planMessages } from '../../jobs/plan-messages';
import { MessageSender } from '../../jobs/send-messages';
import { createLogger } from '../../runtime/log';
import { readSettings } from '../../runtime/settings';
import { ok, type useClub } from '../db/club';
import { startStandIn, subscriptionAt, type StandIn } from './stand-ins';

export const ORIGIN = 'https://poker.example.com';

export function settingsWith(env: Record<string, string> = {}) {
  const usual = { SHUFFLEUP_URL: ORIGIN, SHUFFLEUP_PRIVATE_DESTINATIONS: 'loopback' };
  return readSettings({}, { ...usual, ...env });
}

export const PATHS: Record<Service, string> = {
  discord: '/api/webhooks/123/secret-part',
  slack: '/services/T1/B2/secretpart',
  telegram: '/bot123:secret-part',
  webhook: '/hook/secret-part',
};

type Club = ReturnType<typeof useClub>;

/** The outbox of a test's club. Its worker runs only when the test says so. */
export function outboxOf(club: Club) {
  const outbox = {
    logged: [] as string[],

    async standIn() {
      const standIn = await startStandIn();
      onTestFinished(standIn.stop);
      return standIn;
    },

    /** A destination that takes every kind of post, on a host of its own. */
    async destination(service: Service, more: Partial<NewDestination> = {}) {
      const host = await outbox.standIn();
      const { id, secret } = ok(
        await addDestination({ ...club, settings: settingsWith() }, club.adminId, {
          ...{ service, name: service, address: host.origin + PATHS[service], chatId: '-100' },
          ...{ kinds: [...POSTED_KINDS], ...more },
        }),
      );
      const deliveries = () => listLastDeliveries(club.db.sql, service, id);
      return Object.assign(host, { id, secret, deliveries, act: { adminId: club.adminId, id } });
    },

    async device(host: StandIn, userId: string) {
      const { decrypt, ...subscription } = subscriptionAt(host);
      const sessionToken = await openSession(club.db.sql, userId);
      const services = { ...club, settings: settingsWith() };
      ok(await addDevice(services, { userId, sessionToken }, { ...subscription, origin: ORIGIN }));
      const calls = () => host.taken.filter(({ url }) => url.href === subscription.endpoint);
      const shown = (): PushPayload[] => calls().map(({ body }) => JSON.parse(decrypt(body)));
      const titles = () => shown().map(({ title }) => title);
      return { ...subscription, sessionToken, calls, shown, titles };
    },

    worker(parts: Partial<SendingParts> = {}) {
      const log = createLogger('debug', { write: (line) => outbox.logged.push(line) });
      const sender = new MessageSender({ ...club, log, settings: settingsWith(), ...parts });
      onTestFinished(() => sender.stop());
      return sender;
    },

    /** Plans and sends until nothing is due. */
    async flush(parts: Partial<SendingParts> = {}) {
      const sender = outbox.worker(parts);
      await planMessages(club);
      for (let runs = 0; runs < 20; runs++) {
        await sender.run();
        await sender.idle();
        if ((await findWork(club.db.sql)).lanes.length === 0) return;
      }
    },

    /** As if this much time had gone by for the deliveries that wait. */
    async skip(seconds: number) {
      const gap = club.db.sql`make_interval(secs => ${seconds})`;
      await club.db.sql`
        with paused as (update private.send_pauses set until = until - ${gap})
        update private.deliveries set next_at = next_at - ${gap}`;
    },

    /** The event was announced yesterday, and starts in this many minutes. */
    async startsIn(id: string, minutes: number) {
      await club.db.sql`
        update tournaments set created_at = now() - interval '1 day',
          starts_at = date_trunc('second', now()) + make_interval(mins => ${minutes})
        where id = ${id}`;
    },
  };
  return outbox;
}

/** Each test of the file begins with no destination, and nothing to send. */
export function useOutbox(club: Club) {
  afterEach(async () => {
    await club.db
      .sql`update tournaments set starts_at = now() + interval '1 year' where status = 'registering'`;
    await club.db.sql`delete from private.destinations`;
    await club.db.sql`delete from private.push_devices`;
    await club.db.sql`delete from private.deliveries`;
    await club.db.sql`delete from private.messages`;
  });
  return outboxOf(club);
}
