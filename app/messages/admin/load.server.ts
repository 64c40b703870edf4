import { canReadAccounts } from '../../../db/members/accounts';
import { listDestinations, type Destination } from '../../../db/messages/destinations';
import { listLastDeliveries, type PastDelivery } from '../../../db/messages/history';
import type { RequestContext } from '../../http/context';
import { publicOrigin } from '../../http/origin';

export interface ListedDestination extends Destination {
  deliveries: PastDelivery[];
}

export interface MessagesPage {
  destinations: ListedDestination[];
  /** Where the links in a post lead. Null until the room has been given an address. */
  origin: string | null;
  push: PastDelivery[];
  email: PastDelivery[];
  /** The address that mail comes from, or null if the room has no mail server. */
  mailFrom: string | null;
  readsAccounts: boolean;
}

export async function loadMessagesPage(context: RequestContext): Promise<MessagesPage> {
  const { db, settings } = context;
  const destinations = [];
  for (const each of await listDestinations(db.sql)) {
    destinations.push({
      ...each,
      deliveries: await listLastDeliveries(db.sql, each.service, each.id),
    });
  }
  return {
    destinations,
    origin: publicOrigin(settings, await context.club()) ?? null,
    push: await listLastDeliveries(db.sql, 'push'),
    email: await listLastDeliveries(db.sql, 'email'),
    mailFrom: settings.mail?.from ?? null,
    readsAccounts: await canReadAccounts(db.sql),
  };
}
