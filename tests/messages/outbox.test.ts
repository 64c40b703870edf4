import { describe, expect, test } from 'vitest';
import { transact } from '../../club/command';
import { register } from '../../club/entries/register';
import { choosePosts, removeDestination, testDestination } from '../../club/messages/destinations';
import { startPractice } from '../../club/practice/start';
import { createTournament } from '../../club/tournaments/save';
import { claimDeliveries, settleDeliveries } from '../../db/messages/deliveries';
import { listDestinations } from '../../db/messages/destinations';
import { pruneMessages } from '../../db/messages/history';
import { refuse } from '../../engine/outcome';
import { inHours, ok, useClub } from '../db/club';
import { settleAll } from '../db/dealer';
import { settingsWith, useOutbox } from './rig';
import type { Reply, StandIn } from './stand-ins';

const club = useClub();
const outbox = useOutbox(club);

const later = (name = 'Friday') => club.event({ name, startsAt: inHours(5) });
const namesAt = ({ taken }: StandIn) => taken.map(({ json }) => json.data.tournament.name);

describe('a message', () => {
  test('is written with its cause, or not at all', async () => {
    const hook = await outbox.destination('webhook');
    await transact(club, async (work) => {
      ok(await createTournament(work, club.settings({ name: 'Undone' })));
      return refuse('second-thoughts');
    });
    await later('Kept');
    await outbox.flush();
    expect(namesAt(hook)).toEqual(['Kept']);
  });

  test('of a practice game goes to nobody', async () => {
    const [hook, push] = [await outbox.destination('webhook'), await outbox.standIn()];
    const userId = await club.member();
    const device = await outbox.device(push, userId);
    const { id } = ok(await startPractice(club, userId));
    const kept = await later('Kept');
    ok(await register(club, { tournamentId: kept, userId }));
    await outbox.flush();
    for (const tournamentId of [id, kept]) await club.cancel(tournamentId);
    await settleAll(club);
    await outbox.flush();
    expect([namesAt(hook), device.calls().length]).toEqual([['Kept', 'Kept'], 1]);
  });

  test('is sent once, by whichever of several workers', async () => {
    const [hook, push] = [await outbox.destination('webhook'), await outbox.standIn()];
    const names = Array.from({ length: 10 }, (_, index) => `Event ${index}`);
    for (const name of names) await later(name);
    const id = await later('Reminded');
    const devices = [];
    for (const userId of await club.fill(id, 8)) {
      for (let count = 0; count < 5; count++) devices.push(await outbox.device(push, userId));
    }
    await outbox.startsIn(id, 10);

    await Promise.all([outbox.flush(), outbox.flush(), outbox.flush()]);
    expect(namesAt(hook).sort()).toEqual([...names, 'Reminded', 'Reminded']);
    expect(devices.map((device) => device.calls().length)).toEqual(devices.map(() => 1));
  });

  test('that a dead worker had claimed is sent by the next, and the first then changes nothing', async () => {
    const hook = await outbox.destination('webhook');
    hook.replies.push([500]);
    await later();
    await outbox.flush();
    await outbox.skip(10);
    const [claimed] = await claimDeliveries(club.db.sql, hook.id, 1, 60_000);
    await outbox.flush();
    expect(hook.taken).toEqual([]);

    await outbox.skip(61);
    await outbox.flush();
    await settleDeliveries(club.db.sql, [{ ...claimed, sealed: null, status: 'waiting' }]);
    expect(await hook.deliveries()).toMatchObject([{ status: 'sent', attempts: 3, problem: null }]);
    expect(new Set(hook.calls.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  });

  test('is dropped once its time has passed, or its start has moved', async () => {
    const chat = await outbox.destination('slack', { kinds: ['starts-soon'] });
    const [moved, missed] = [await later('Moved'), await later('Missed')];
    for (const id of [moved, missed]) {
      await outbox.startsIn(id, 59);
      chat.replies.push([500, 'rollup_error']);
    }
    await outbox.flush();
    await outbox.startsIn(moved, 30);
    await club.db.sql`update private.messages set stale_at = now() where tournament_id = ${missed}`;
    await outbox.skip(10);
    await outbox.flush();

    expect(chat.taken.map(({ json }) => json.text)).toEqual(['Moved starts in 30 minutes']);
    const stale = { status: 'dropped', problem: { type: 'stale' } };
    expect(await chat.deliveries()).toMatchObject([{ status: 'sent' }, stale, stale]);
  });

  test('goes to no destination that has stopped taking it, or came later', async () => {
    const [unticked, removed] = [
      await outbox.destination('slack'),
      await outbox.destination('slack'),
    ];
    for (const chat of [unticked, removed]) chat.replies.push([500]);
    await later();
    await outbox.flush();
    ok(await choosePosts(club, unticked.act, ['results']));
    ok(await removeDestination(club, removed.act));
    await later();
    const newcomer = await outbox.destination('slack');
    await outbox.skip(10);
    await outbox.flush();
    expect([unticked, removed, newcomer].map(({ calls }) => calls.length)).toEqual([1, 1, 0]);
  });

  test('is pruned with its deliveries two weeks after it went stale', async () => {
    const hook = await outbox.destination('webhook');
    const [old] = [await later('Old'), await later('New')];
    await outbox.flush();
    await club.db.sql`
      update private.messages set stale_at = now() - interval '15 days' where tournament_id = ${old}`;
    await pruneMessages(club.db.sql);
    await pruneMessages(club.db.sql);
    expect(await hook.deliveries()).toMatchObject([{ tournamentName: 'New' }]);
    expect(await club.db.sql`select from private.messages`).toHaveLength(1);
  });
});

describe('a service that fails', () => {
  test('is tried again after a longer wait each time', async () => {
    const hook = await outbox.destination('webhook');
    hook.replies.push([500], 'cut', [404]);
    await later();
    const seen = [];
    for (const seconds of [5, 15, 45]) {
      await outbox.flush();
      const [{ problem, nextAt, changedAt }] = await hook.deliveries();
      seen.push(problem);
      expect(nextAt - changedAt).toBeGreaterThanOrEqual(seconds * 1000);
      await outbox.skip(seconds * 1.2);
    }
    await outbox.flush();
    expect(seen).toEqual([
      { type: 'answer', status: 500 },
      { type: 'connection', code: 'ECONNRESET' },
      { type: 'answer', status: 404 },
    ]);
    expect(await hook.deliveries()).toMatchObject([{ status: 'sent', attempts: 4 }]);
  });

  test.each<['discord' | 'slack' | 'telegram' | 'webhook', Reply]>([
    ['discord', [429, { message: 'You are being rate limited.', retry_after: 600.5 }]],
    ['slack', [429, 'rate_limited', { 'Retry-After': '600' }]],
    ['telegram', [429, { ok: false, parameters: { retry_after: 600 } }]],
    ['webhook', [503, '', { 'Retry-After': '600' }]],
  ])('%s gets nothing at all for as long as it asks', async (service, reply) => {
    const host = await outbox.destination(service);
    host.replies.push(reply);
    await later();
    await outbox.flush();
    await later();
    await outbox.skip(300);
    await outbox.flush();
    expect(host.calls).toHaveLength(1);
    await outbox.skip(301);
    await outbox.flush();
    expect(host.taken).toHaveLength(2);
  });

  test.each<['discord' | 'slack' | 'telegram' | 'webhook', Reply, string | undefined]>([
    ['discord', [404, { message: 'Unknown Webhook', code: 10015 }], 'Unknown Webhook'],
    ['slack', [410, 'channel_is_archived'], 'channel_is_archived'],
    ['telegram', [403, { description: 'Forbidden: bot was kicked' }], 'Forbidden: bot was kicked'],
    ['webhook', [410, { message: 'A page that is not for the admin to read' }], undefined],
  ])('%s is switched off once it is gone, until a test arrives', async (service, reply, said) => {
    const host = await outbox.destination(service);
    const state = async () => (await listDestinations(club.db.sql))[0].state;
    host.replies.push(reply);
    await later();
    await later();
    await outbox.flush();
    expect([host.calls.length, await state()]).toEqual([1, 'gone']);
    expect((await host.deliveries())[1].problem).toEqual({
      type: 'answer',
      status: reply[0],
      said,
    });

    ok(await testDestination(club, host.act));
    await outbox.flush();
    expect([host.taken.length, await state()]).toEqual([1, 'on']);
  });

  test('a chat that refuses one post is not sent it again, and gets the next', async () => {
    const chat = await outbox.destination('slack');
    chat.replies.push([400, 'invalid_payload']);
    await later();
    await later();
    await outbox.flush();
    expect(await chat.deliveries()).toMatchObject([{ status: 'sent' }, { status: 'failed' }]);
  });

  test('a Telegram group that has a new number is followed there', async () => {
    const chat = await outbox.destination('telegram');
    chat.replies.push([400, { ok: false, parameters: { migrate_to_chat_id: -1005 } }]);
    await later();
    await outbox.flush();
    expect(chat.calls.map(({ json }) => json.chat_id)).toEqual(['-100', '-1005']);
  });

  test('one that hangs holds up no other, and its message outlives the worker', async () => {
    const [slow, quick] = [
      await outbox.destination('webhook'),
      await outbox.destination('webhook'),
    ];
    slow.replies.push('hang');
    const worker = outbox.worker({ timeoutMs: 200_000 });
    for (const [index, name] of ['First', 'Second'].entries()) {
      await later(name);
      await expect.poll(() => worker.run().then(() => quick.taken)).toHaveLength(index + 1);
    }
    expect(slow.calls).toHaveLength(1);
    await worker.stop();
    expect((await slow.deliveries())[1].problem).toEqual({ type: 'interrupted' });

    await outbox.skip(10);
    await outbox.flush();
    expect(namesAt(slow).sort()).toEqual(['First', 'Second']);
  });

  test('a test that gets no answer fails at once, with the reason', async () => {
    const slow = await outbox.destination('discord');
    slow.replies.push('hang');
    ok(await testDestination(club, slow.act));
    await outbox.flush({ timeoutMs: 100 });
    expect(await slow.deliveries()).toMatchObject([
      { status: 'failed', problem: { type: 'timeout' } },
    ]);
  });
});

describe('a destination’s address', () => {
  test('is not left by a redirect', async () => {
    const [hook, elsewhere] = [await outbox.destination('webhook'), await outbox.standIn()];
    hook.replies.push([307, '', { Location: elsewhere.origin }]);
    await later();
    await outbox.flush();
    expect(await hook.deliveries()).toMatchObject([{ problem: { status: 307 } }]);
    expect(elsewhere.calls).toEqual([]);
  });

  test('is judged again at each sending, by the settings of the day', async () => {
    const hook = await outbox.destination('webhook');
    await later();
    await outbox.flush({ settings: settingsWith({ SHUFFLEUP_PRIVATE_DESTINATIONS: '' }) });
    expect(await hook.deliveries()).toMatchObject([
      { status: 'failed', problem: { type: 'private-address' } },
    ]);
    expect(hook.calls).toEqual([]);
  });

  test('is in no row and no log, even when sending fails', async () => {
    const [hook, chat] = [
      await outbox.destination('webhook'),
      await outbox.destination('telegram'),
    ];
    hook.stop();
    await club.db
      .sql`update private.destinations set sealed_target = 'damaged' where id = ${chat.id}`;
    await later();
    await outbox.flush();
    expect(await chat.deliveries()).toMatchObject([{ problem: { type: 'fault' } }]);
    const rows = await club.db.sql`
      select d::text || encode(sealed_target, 'escape') as row from private.destinations d
      union all select d::text from private.deliveries d
      union all select a::text from private.admin_acts a`;
    const written = JSON.stringify([rows, outbox.logged]);
    expect(written).toContain('ECONNREFUSED');
    expect(written).not.toMatch(/secret-part|whsec_|127\.0\.0\.1/);
  });
});
