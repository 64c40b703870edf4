/** Paced play in one event while the whole field of another is reminded, and before and after. */

import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { sealTarget } from '../../club/messages/targets';
import { enqueueStartReminders } from '../../db/messages/reminders';
import { SECOND_MS } from '../../engine/units';
import { withBackend, type Backend } from '../backend';
import { readFlags, switchFlag, wholeFlag } from '../flags';
import { gatherCrowd } from '../live/crowd';
import { Meter } from '../live/meter';
import { player } from '../live/player';
import { createEvent, enter, seedMembers, type Member } from '../live/seed';
import { Venue } from '../live/venue';
import { printReport } from '../report';
import { until } from '../until';
import { startServices } from './services';

const ORIGIN = 'https://poker.example.com';

export async function run(args: string[]): Promise<void> {
  const flags = readFlags(args, {
    entrants: wholeFlag(2, 20_000, 10_000),
    players: wholeFlag(2, 10_000, 1000),
    seconds: wholeFlag(1, 120, 20),
    email: switchFlag,
  });
  await withBackend(async (backend, teardown) => {
    const { sql } = backend.db;
    const { pushUrl, smtpUrl, received } = await startServices(teardown);
    const env = {
      SHUFFLEUP_PRIVATE_DESTINATIONS: 'loopback',
      ...(flags.email && { SHUFFLEUP_URL: ORIGIN, SHUFFLEUP_SMTP_URL: smtpUrl }),
    };
    const venue = await Venue.open(backend, teardown, { env });
    const members = await seedMembers(backend.db, flags.players + flags.entrants);
    const [players, entrants] = [members.slice(0, flags.players), members.slice(flags.players)];
    const [playing, coming] = [await createEvent(backend, {}), await createEvent(backend, {})];
    await enter(backend, playing, players);
    await enter(backend, coming, entrants);
    await seedRecipients(backend, entrants, pushUrl);
    await sql`analyze`;

    const meter = new Meter();
    const guests = players.map((member) => player({ venue, meter }, playing, member));
    const dismiss = await gatherCrowd(guests, meter);
    await sql`update tournaments set starts_at = now() where id = ${playing}`;
    await until('the first hands are dealt', async () => {
      return (await sql`select from private.open_hands limit 1`).length > 0;
    });
    await meter.settle('paced');
    const before = await meter.read(flags.seconds);

    const expected = entrants.length * (flags.email ? 2 : 1);
    const began = performance.now();
    const during = await meter.during(async () => {
      await sql`
        update tournaments
        set starts_at = now() + interval '14 minutes', created_at = now() - interval '1 day'
        where id = ${coming}`;
      await enqueueStartReminders(sql);
      let seen = 0;
      const hasMore = (): boolean => seen < (seen = received.length);
      await until('everybody is reminded', () => received.length >= expected, { excused: hasMore });
    });
    const seconds = (performance.now() - began) / SECOND_MS;
    const after = await meter.read(flags.seconds);
    dismiss();

    const report = {
      players: players.length,
      entrants: entrants.length,
      messages: received.length,
      repeats: received.length - new Set(received).size,
      seconds_to_send: seconds,
      p50_ms: { before: before.p50Ms, during: during.p50Ms, after: after.p50Ms },
      p99_ms: { before: before.p99Ms, during: during.p99Ms, after: after.p99Ms },
      p99_ratio: during.p99Ms / ((before.p99Ms + after.p99Ms) / 2),
      errors: meter.errors + venue.complaints(),
    };
    printReport(report, flags.json);
  });
}

/** Each gets a device and a mailbox. They share their keys, which saves the room nothing. */
async function seedRecipients(
  { db, sealer }: Backend,
  members: Member[],
  pushUrl: string,
): Promise<void> {
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const devices = members.map((member) => {
    const id = randomUUID();
    const target = { endpoint: `${pushUrl}/${id}`, keys, origin: ORIGIN };
    return { id, member: member.id, sealed: sealTarget(sealer, id, target).toString('hex') };
  });
  await db.sql`
    with device as (
      select * from json_to_recordset(${JSON.stringify(devices)}::text::json)
        as d (id uuid, member uuid, sealed text)
    ), mailbox as (
      insert into auth.users (id, email) select member, member || '@example.com' from device
    )
    insert into private.push_devices (id, session_hash, endpoint_hash, host, sealed_subscription)
    select d.id, s.token_hash, s.token_hash, ${new URL(pushUrl).host}, decode(sealed, 'hex')
    from device d join private.sessions s on s.user_id = d.member`;
}
