import { expect, test } from 'vitest';
import { inHours } from '../db/club';
import { contributionsHash, sha256 } from '../shuffle/from-the-doc';
import { useApi } from './api-room';

const api = useApi();

test('a program contributes to a checkable shuffle, and gets the secret only at the end', async () => {
  const body = {
    ...{
      name: 'Open book',
      structure_id: api.club.structureId,
      starts_at: inHours(1).toISOString(),
    },
    ...{ checkable_shuffle: true, token_play: true },
  };
  const { id, shuffle } = await api.ok('POST /tournaments', { body });
  expect(shuffle).toMatchObject({ secret: null, contributions: 0, contributions_hash: null });

  const [{ id: player, token }, value] = [await api.player(), 'ab'.repeat(32)];
  const enter = `POST /tournaments/${id}/registration`;
  const refused = await api.ask(enter, { token, body: { contribution: 'lucky' } });
  expect(JSON.stringify(refused.json.error)).toContain('64 lowercase hexadecimal digits');
  await api.ok(enter, { token, body: { contribution: value } });
  const renamed = await api.ok(`PATCH /tournaments/${id}`, { body: { name: 'Renamed' } });
  expect(renamed.shuffle).toEqual({ ...shuffle, contributions: 1 });

  await api.club.cancel(id);
  const read = async () => (await api.ok(`GET /tournaments/${id}`)).shuffle;
  await expect.poll(read).toMatchObject({ hands: 0 });
  const revealed = await read();
  expect(sha256(revealed.secret)).toBe(shuffle.commitment);
  expect(revealed.contributions_hash).toBe(
    contributionsHash({ contributions: [{ player, value }] }),
  );
});
