import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { signOutDevice, signOutEverywhere } from '../../club/auth/sessions';
import { register, unregister } from '../../club/entries/register';
import { changeMember, closeAccount } from '../../club/members/manage';
import { chooseMessages, unsubscribe } from '../../club/messages/choices';
import { addDevice, pushKeysOf } from '../../club/messages/devices';
import { queueTest } from '../../club/messages/test-message';
import { closeSeason } from '../../club/seasons/close';
import { readChoices } from '../../db/messages/choices';
import { countDevices } from '../../db/messages/devices';
import { listLastDeliveries } from '../../db/messages/history';
import { remindOfNextStage } from '../../db/messages/queue';
import { updateClub } from '../../db/settings/club';
import { inHours, ok } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { useLeague } from '../seasons/league';
import { headerOf, startMailServer, type MailServer } from './mail-server';
import { ORIGIN, settingsWith, useOutbox } from './rig';
import { vapidOf } from './stand-ins';

const { club, season } = useLeague();
const outbox = useOutbox(club);

/** An event that is not yet near, and its entrants, each with a device. */
async function field(count: number, input = {}) {
  const host = await outbox.standIn();
  const id = await club.event({ startsAt: inHours(5), ...input });
  const ids = await club.fill(id, count);
  const devices = [];
  for (const userId of ids) devices.push(await outbox.device(host, userId));
  return { host, id, ids, devices };
}

describe('push', () => {
  test('a reminder is encrypted for its device, signed by the room, and lives until the start', async () => {
    const { id, devices } = await field(1);
    const [device] = devices;
    await outbox.startsIn(id, 16);
    await outbox.flush();
    expect(device.shown()).toEqual([]);

    await outbox.startsIn(id, 15);
    await outbox.flush();
    await outbox.flush();
    expect(device.shown()).toEqual([
      {
        title: 'Friday starts in 15 minutes',
        body: expect.stringMatching(/^You are registered\. It starts .* \(UTC\)\.$/),
        path: `/tournaments/${id}`,
        tag: id,
      },
    ]);
    const [call] = device.calls();
    expect(vapidOf(call)).toEqual({ key: (await pushKeysOf(club)).publicKey, contact: ORIGIN });
    expect(Number(call.headers.ttl)).toSatisfy((seconds) => seconds > 600 && seconds <= 900);
  });

  test('nobody is reminded who has opted out, signed out, left, or been suspended', async () => {
    const { host, id, ids, devices } = await field(7);
    await outbox.startsIn(id, 10);
    host.replies.push(...ids.map(() => [503]));
    await outbox.flush();

    await chooseMessages(club, ids[0], { push: ['won'] });
    await signOutDevice(club, devices[1].sessionToken);
    await signOutEverywhere(club, ids[2]);
    ok(await unregister(club, { tournamentId: id, userId: ids[3] }));
    ok(await changeMember(club, { adminId: club.adminId, memberId: ids[4] }, { type: 'suspend' }));
    await chooseMessages(club, ids[5], { email: [] });
    ok(await closeAccount(club, ids[5]));
    await outbox.skip(10);
    await outbox.flush();
    expect(devices.map((device) => device.calls().length)).toEqual([0, 0, 0, 0, 0, 0, 1]);
    expect(
      await club.db.sql`select from private.message_choices where user_id = ${ids[5]}`,
    ).toEqual([]);
  });

  test.each([
    [404, 0],
    [410, 0],
    [403, 1],
  ])('after a %i, the member has %i devices', async (status, left) => {
    const { host, ids, devices } = await field(1);
    host.replies.push([status]);
    ok(await queueTest(club, { userIds: ids, onlyBy: 'push' }));
    await outbox.flush();
    expect(await countDevices(club.db.sql, ids[0], devices[0].sessionToken)).toMatchObject({
      devices: left,
    });
    expect(await listLastDeliveries(club.db.sql, 'push')).toMatchObject([{ problem: { status } }]);
  });

  test('a subscription is refused for a private endpoint or bad keys, and a browser has one owner', async () => {
    const { host, ids, devices } = await field(2);
    const [{ endpoint, keys }, { sessionToken }] = devices;
    const add = (changes: object, env = {}) =>
      addDevice(
        { ...club, settings: settingsWith(env) },
        { userId: ids[1], sessionToken },
        { endpoint, keys, origin: ORIGIN, ...changes },
      );
    expect(await add({}, { SHUFFLEUP_PRIVATE_DESTINATIONS: '' })).toMatchObject({
      problems: { endpoint: expect.stringContaining('private') },
    });
    for (const bad of [{ p256dh: `B${'A'.repeat(86)}` }, { auth: 'short' }]) {
      expect(await add({ keys: { ...keys, ...bad } })).toMatchObject({
        problems: { keys: expect.stringContaining('not valid') },
      });
    }
    ok(await add({}));
    const counts = async () =>
      (await Promise.all(ids.map((id) => countDevices(club.db.sql, id, '')))).map((c) => c.devices);
    expect(await counts()).toEqual([0, 1]);
    for (let count = 0; count < 11; count++) await outbox.device(host, ids[0]);
    expect(await counts()).toEqual([10, 1]);
  });

  test('the next round is told ahead of its time, and a new time withdraws the old', async () => {
    const { id, ids, devices } = await field(4);
    await dealer(club.db, id).seat();
    const tell = (stage, minutes: number, from = Date.now()) =>
      remindOfNextStage(club.db.sql, {
        tournamentId: id,
        stage,
        number: 2,
        at: from + minutes * 60_000,
      });
    const now = Date.now();
    await dealer(club.db, id).bust([ids[2]], ids[1]);
    await tell('round', 3, now);
    await tell('round', 5, now);
    await tell('round', 5, now);
    await tell('final-day', 24 * 60);
    await tell('flight', -11);
    await outbox.flush();
    const round = 'Round 2 of Friday starts in 5 minutes';
    expect(devices.map((device) => device.titles())).toEqual([[round], [round], [], [round]]);
    expect(devices[0].shown()[0].path).toBe(`/tournaments/${id}/play`);

    await dealer(club.db, id).bust([ids[0]], ids[1]);
    await tell('final-day', 10);
    await outbox.flush();
    const day = 'The final day of Friday starts in 10 minutes';
    expect(devices.map((device) => device.titles())).toEqual([
      [round],
      [round, day],
      [],
      [round, day],
    ]);
  });

  test('a prize, a satellite’s seat and a season’s ticket are each told to their winner', async () => {
    const host = await outbox.standIn();
    const [winner, loser] = await club.members(2);
    const [won, lost] = [await outbox.device(host, winner), await outbox.device(host, loser)];
    const finalId = await club.event({ name: 'Final', startsAt: inHours(50) });
    const targetId = await club.event({
      name: 'Main',
      startsAt: inHours(50),
      buyInCents: 2000,
      feeCents: 0,
    });
    const league = await season({ name: 'Spring', ticketPlaces: 1, finalId });
    await league.play([winner, loser]);
    await league.play([winner, loser], { name: 'Feeder', type: 'SATELLITE', targetId });
    ok(await closeSeason(club, league.by));
    await outbox.flush();
    expect(won.titles().sort()).toEqual([
      'You won 20 credits in Friday',
      'You won a ticket in Feeder',
      'You won a ticket to Final',
    ]);
    expect(lost.titles()).toEqual([]);
  });
});

describe('email', () => {
  let mail: MailServer;
  beforeAll(async () => {
    mail = await startMailServer();
  });
  afterAll(() => mail.stop());

  const flush = (url = mail.url, timeoutMs?: number) =>
    outbox.flush({ settings: settingsWith({ SHUFFLEUP_SMTP_URL: url }), timeoutMs });
  const last = async () => (await listLastDeliveries(club.db.sql, 'email'))[0];

  async function reader(name: string) {
    const [id, address] = [await club.member(name), `${name.toLowerCase()}@example.com`];
    await club.db.sql`insert into auth.users (id, email) values (${id}, ${address})`;
    return { id, address, inbox: () => mail.to(address) };
  }

  test('a reminder and the results arrive, until one click stops them', async () => {
    await updateClub(club.db.sql, { name: 'Bcc: "x"@y.z, <Club>' });
    const [ann, bob] = [await reader('Ann'), await reader('Bob')];
    const id = await club.event({ name: '<b>Früh</b> & "spät"', startsAt: inHours(5) });
    for (const each of [ann, bob]) ok(await register(club, { tournamentId: id, userId: each.id }));
    await outbox.startsIn(id, 60);
    await flush();

    const [reminder] = bob.inbox();
    expect(reminder).toMatchObject({
      recipients: [bob.address],
      from: { name: 'Bcc: "x"@y.z, <Club>', address: 'club@example.com' },
      subject: '<b>Früh</b> & "spät" starts in an hour',
      text: expect.stringContaining(`${ORIGIN}/tournaments/${id}`),
    });
    expect(reminder.html).toContain('&#60;b&#62;Früh');
    expect(headerOf(reminder, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
    const [, token] = /^<https:\/\/poker\.example\.com\/unsubscribe\/([\w-]+)>$/.exec(
      headerOf(reminder, 'list-unsubscribe'),
    );
    expect(await unsubscribe(club, token.slice(1))).toMatchObject({ refusal: 'no-such-link' });
    ok(await unsubscribe(club, token));
    expect(await readChoices(club.db.sql, bob.id)).toEqual({
      push: (await readChoices(club.db.sql, ann.id)).push,
      email: [],
    });

    await dealer(club.db, id).seat();
    await dealer(club.db, id).finish([bob.id], [ann.id]);
    await settleAll(club);
    await flush();
    expect([ann.inbox().length, bob.inbox().length]).toEqual([2, 1]);
    expect(ann.inbox()[1].text).toContain(
      'You finished 1st of 2, and won 20 credits.\n1st: Ann, 20 credits\n2nd: Bob',
    );
  });

  test('a wrong password, silence and a 4xx are tried again, and a 5xx is final', async () => {
    const cyd = await reader('Cyd');
    const id = await club.event({ startsAt: inHours(5) });
    ok(await register(club, { tournamentId: id, userId: cyd.id }));
    await outbox.startsIn(id, 50);

    await flush(mail.url.replace('word@', 'wrong@'));
    expect(await last()).toMatchObject({ status: 'waiting', problem: { code: 'EAUTH' } });
    mail.replies.push('hang');
    await outbox.skip(10);
    await flush(mail.url, 1000);
    expect(await last()).toMatchObject({ status: 'waiting', attempts: 2 });
    mail.replies = [451];
    await outbox.skip(20);
    await flush();
    expect((await last()).problem).toEqual({ type: 'mail-server', code: 'EENVELOPE', status: 451 });
    await outbox.skip(60);
    await flush();
    expect(cyd.inbox()).toHaveLength(1);

    await club.cancel(id);
    await settleAll(club);
    mail.replies.push(550);
    await flush();
    expect(await last()).toMatchObject({
      kind: 'cancelled',
      status: 'failed',
      problem: { status: 550 },
    });
  });
});
