import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { chipOperations } from '../../app/entries/api/chips';
import { register } from '../../club/entries/register';
import { ok } from '../db/club';
import { useApi } from './api-room';

const api = useApi();

test('a token rebuys once for each key, and only for an entry that it made', async () => {
  const id = await api.club.event({
    ...{ type: 'SNG', seatsPerTable: 2, actionSeconds: 600, tokenPlay: true, bountyCents: 400 },
    ...{ rebuySeconds: 3600, maxRebuys: 2, rebuyCents: 800, rebuyChips: 5000, rebuyThreshold: 1e6 },
  });
  const [bot, person] = [await api.player(), await api.player()];
  const buy = `POST /tournaments/${id}/purchases`;
  const rebuy = { token: bot.token, body: { kind: 'rebuy' }, key: randomUUID() };
  await api.ok(`POST /tournaments/${id}/registration`, { token: bot.token, body: {} });
  expect(await api.outcome(buy, { ...rebuy, key: randomUUID() })).toBe('409 not_on_sale');
  ok(await register(api.club, { tournamentId: id, userId: person.id }));
  const event = () => api.ok(`GET /tournaments/${id}`);
  await expect.poll(async () => (await event()).started_at, { timeout: 60_000 }).not.toBeNull();

  const at = (price_cents: number) => ({ token: bot.token, body: { kind: 'rebuy', price_cents } });
  expect(await api.outcome(buy, at(799))).toBe('409 price_changed');
  expect(await api.club.balance(bot.id)).toBe(98_900);

  const bought = { chips: 5000, price_cents: 800, balance_cents: 98_100 };
  expect([await api.ok(buy, rebuy), await api.ok(buy, rebuy)]).toEqual([bought, bought]);
  expect(await api.outcome(buy, { ...rebuy, token: person.token })).toBe('409 no_token_play');
  expect(await event()).toMatchObject({ bounty_cents: 400, max_rebuys: 2, prize_pool_cents: 2000 });
  expect(await api.ok(buy, at(800))).toEqual({ ...bought, balance_cents: 97_300 });
  api.expectAnswered(chipOperations);
});
