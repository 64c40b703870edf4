import { Ajv2020 } from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { openApiDocument } from '../../app/http/api/openapi';
import { WEBHOOKS } from '../../app/messages/api/webhooks';
import { register } from '../../club/entries/register';
import { testDestination } from '../../club/messages/destinations';
import { closeSeason } from '../../club/seasons/close';
import { enqueue } from '../../db/messages/queue';
import { discord } from '../../jobs/messages/channels/discord';
import { slack } from '../../jobs/messages/channels/slack';
import { telegram } from '../../jobs/messages/channels/telegram';
import { inHours, ok } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { useLeague } from '../seasons/league';
import { ORIGIN, PATHS, useOutbox } from './rig';

const { club, season } = useLeague();
const outbox = useOutbox(club);

const EVENT = '<!here> **Big** & [x](y)';
const NAMES = ['@everyone', '[x](y)', '<@1> evil.com', '🂡 Ann'];

/** No rule on names need let these in for the posts to be safe. */
async function namedPlayers(id: string): Promise<string[]> {
  const ids = await club.fill(id, NAMES.length);
  for (const [index, userId] of ids.entries()) {
    await club.db.sql`update profiles set display_name = ${NAMES[index]} where id = ${userId}`;
  }
  return ids;
}

test('each chat gets its own markup, in which names stay text', async () => {
  const only = { kinds: ['starts-soon'] };
  const chats = [];
  for (const service of ['discord', 'slack', 'telegram'] as const) {
    chats.push(await outbox.destination(service, only));
  }
  const id = await club.event({ name: EVENT, startsAt: inHours(5), guaranteeCents: 5000 });
  await namedPlayers(id);
  await outbox.startsIn(id, 60);
  await outbox.flush();
  const [toDiscord, toSlack, toTelegram] = chats.map(({ taken: [{ json }] }) => json);
  const [{ at }] = await club.db.sql`
    select extract(epoch from starts_at)::integer as at from tournaments where id = ${id}`;
  const url = `${ORIGIN}/tournaments/${id}`;

  expect(toDiscord).toMatchObject({
    allowed_mentions: { parse: [] },
    embeds: [
      {
        url,
        title: String.raw`\<!here\> \*\*Big\*\* & \[x\]\(y\) starts in an hour`,
        description: [
          `Starts <t:${at}:f>.`,
          'It costs 11 credits, with 50 credits guaranteed.',
          String.raw`4 in: \@everyone, \[x\]\(y\), \<\@1\> evil\.com, ` + '🂡 Ann',
        ].join('\n'),
      },
    ],
  });

  expect(toSlack).toMatchObject({
    text: '&lt;!here&gt; **Big** &amp; [x](y) starts in an hour',
    mrkdwn: false,
    blocks: [{ text: { type: 'plain_text', text: `${EVENT} starts in an hour` } }, {}],
  });
  expect(toSlack.blocks[1].elements[0].elements).toEqual(
    expect.arrayContaining([
      ...NAMES.map((text) => ({ type: 'text', text })),
      expect.objectContaining({ type: 'date', timestamp: at }),
      expect.objectContaining({ type: 'link', url }),
    ]),
  );

  const styled = (style: string) =>
    toTelegram.entities
      .filter(({ type }) => type === style)
      .map(({ offset, length }) => toTelegram.text.slice(offset, offset + length));
  expect(toTelegram.text).toContain(`4 in: ${NAMES.join(', ')}\n${url}`);
  expect(styled('bold').join('')).toBe(`${EVENT} starts in an hour`);
  expect(styled('code')).toEqual(['@everyone', '<@1> evil.com']);
});

test('a post that is too long is cut to each service’s limits', async () => {
  const host = await outbox.standIn();
  const lines = Array.from({ length: 90 }, () => [{ name: '*🂡'.repeat(30) }]);
  const note = { title: [{ name: '_🂡'.repeat(90) }], lines, link: { path: '/', label: 'Open' } };
  const head = { clubName: 'Club', timeZone: 'UTC', origin: ORIGIN };
  for (const [name, service] of Object.entries({ discord, slack, telegram })) {
    const { url, ...post } = service.write(
      { note, head },
      { url: host.origin + PATHS[name], chatId: '1' },
    );
    const answer = await fetch(url, { method: 'POST', ...post });
    expect([name, answer.status]).toEqual([name, 200]);
    expect(post.body).not.toMatch(/\\ud83c/);
  }
});

test('a large field is named in part, and counted in full', async () => {
  const chat = await outbox.destination('discord', { kinds: ['starts-soon'] });
  const id = await club.event({ startsAt: inHours(5) });
  ok(await club.act(id, { intent: 'add-bots', count: 150 }));
  await outbox.startsIn(id, 50);
  await outbox.flush();
  expect(chat.taken[0].json.embeds[0].description).toMatch(
    /\n150 in: ([^,]+, ){29}[^,]+ and 120 more$/,
  );
});

test('a league’s evening reaches a chat in words, and a program as the OpenAPI document says', async () => {
  const [chat, hook] = [await outbox.destination('telegram'), await outbox.destination('webhook')];
  const [ann, bob] = [await club.member('Ann'), await club.member('Bob')];
  const league = await season({ name: 'Winter', lastDay: '2999-12-31' });
  const { sql } = club.db;

  const id = await club.event({ startsAt: inHours(5), lateRegSeconds: 1800 });
  for (const userId of [ann, bob]) ok(await register(club, { tournamentId: id, userId }));
  await outbox.startsIn(id, 60);
  await outbox.flush();
  await dealer(club.db, id).seat();
  await enqueue(sql, { kind: 'started', tournamentId: id });
  // A break moves the estimate, which is no news.
  for (const minutes of [9, 8]) {
    await sql`
      update tournaments set started_at = now() - interval '21 minutes',
        late_reg_until = now() + make_interval(mins => ${minutes}) where id = ${id}`;
    await outbox.flush();
  }
  await enqueue(sql, { kind: 'final-table', tournamentId: id, userIds: [bob] });
  await outbox.flush();
  await dealer(club.db, id).finish([ann], [bob]);
  await settleAll(club);
  await club.cancel(await club.event({ name: 'Saturday', startsAt: inHours(30) }));
  await settleAll(club);
  await outbox.flush();
  ok(await closeSeason(club, league.by));
  ok(await testDestination(club, hook.act));
  await outbox.flush();

  const posts = chat.taken.map(({ json }) => json.text.split('\n').slice(0, -1));
  expect(posts.map(([title]) => title)).toEqual([
    'Registration is open for Friday',
    'Friday starts in an hour',
    'Friday has started',
    'Late entry to Friday closes in 9 minutes',
    'Friday is at its final table',
    'Results of Friday',
    'Standings of Winter',
    // Saturday's registration had closed again before it could be posted.
    'Saturday is cancelled',
    'Final standings of Winter',
  ]);
  expect(posts[4][1]).toBe('Bob');
  expect(posts[5].slice(1)).toEqual([
    '1st: Bob, 20 credits',
    '2nd: Ann',
    '2 entries, and 20 credits in prizes.',
  ]);
  expect(posts[6].slice(1)).toEqual(['1st: Bob, 2 points', '2nd: Ann, 1 point']);

  const { webhooks } = JSON.parse(JSON.stringify(openApiDocument([], WEBHOOKS)));
  const ajv = addFormats(new Ajv2020({ strict: false }));
  const events = hook.taken.map(({ body, headers }) => {
    const event = new Webhook(hook.secret).verify(body, headers);
    const { schema } = webhooks[event.type].post.requestBody.content['application/json'];
    expect(ajv.validate(schema, event), ajv.errorsText()).toBe(true);
    return event;
  });
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(Object.keys(webhooks)));
  expect(events.filter(({ type }) => type === 'tournament.created')).toHaveLength(2);
  expect(events.find(({ type }) => type === 'tournament.completed').data.players).toEqual([
    { id: bob, name: 'Bob', place: 1, prize_cents: 2000 },
    { id: ann, name: 'Ann', place: 2, prize_cents: 0 },
  ]);
  const other = await outbox.destination('webhook');
  const [{ body, headers }] = hook.taken;
  expect(() => new Webhook(other.secret).verify(body, headers)).toThrow('signature');
});
