import type { Sql } from '../pool';

/** For a closed account. Its devices have gone with its sessions, and messages hold only its id. */
export async function forgetRecipient(tx: Sql, userId: string): Promise<void> {
  await tx`
    with choices as (delete from private.message_choices where user_id = ${userId}),
      calendar as (delete from private.calendar_links where user_id = ${userId})
    delete from private.waiting_places where user_id = ${userId}`;
}

/** For a room that has lost its secret. Destinations keep their names, for an admin to see. */
export async function forgetSealedAddresses(tx: Sql): Promise<void> {
  await tx`
    with devices as (delete from private.push_devices),
      keys as (delete from private.push_keys),
      calendars as (delete from private.calendar_links)
    update private.destinations set sealed_target = null`;
}
