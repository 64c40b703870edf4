import { describe, expect, test } from 'vitest';
import { register } from '../../../club/entries/register';
import { runBot } from '../../api/bot';
import { ok } from '../../db/club';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';

describe.skipIf(lacks('chromium', 'the test of tokens'))('tokens', () => {
  const club = useClubRoom();

  test('a member’s bot plays under a mark, until an admin revokes its token', async () => {
    const [ada, rival] = [await club.member('Ada'), await club.member('Rival')];
    const id = await club.event({
      type: 'SNG',
      maxPlayers: 2,
      actionSeconds: 600,
      disconnectSeconds: 600,
    });
    ok(await register(club, { tournamentId: id, userId: rival }));

    const phone = await club.visit('/account', 'phone', ada);
    await phone.getByRole('link', { name: 'Manage tokens' }).click();
    await see(phone.getByRole('checkbox')).toHaveCount(2);
    await fill(phone, { Name: '<i>Pushbot</i>' });
    await phone.getByRole('checkbox', { name: 'Play' }).check();
    await press(phone, 'Make token');
    const token = await phone.getByLabel('Your token', { exact: true }).inputValue();
    await see(phone.getByRole('list', { name: 'Tokens' })).toContainText('Never used');
    await expectWellMade(phone);
    await open(phone, '/account/tokens');
    expect(await phone.content()).not.toContain(token);

    const refused = await runBot(club.room.url, id, token);
    expect(refused).toEqual({ status: 1, said: expect.stringContaining('does not allow') });
    const desk = await club.visit(`/admin/tournaments/${id}/edit`, 'desktop', club.adminId);
    await desk.getByText('Who may enter').click();
    await desk.getByRole('checkbox', { name: 'Allow play by API token' }).check();
    await press(desk, /^Save/);
    await desk.waitForURL(`**/admin/tournaments/${id}`);

    const bot = runBot(club.room.url, id, token);
    const listed = () =>
      fetch(`${club.room.url}/api/v1/tournaments/${id}`).then((got) => got.json());
    await expect.poll(async () => (await listed()).started_at).not.toBeNull();
    await open(phone, `/tournaments/${id}/tables/0`);
    const plates = phone.locator('[data-part=plate]');
    await see(plates.filter({ hasText: 'API' })).toContainText('Ada');
    await open(phone, `/tournaments/${id}`);
    await see(phone.getByRole('row').filter({ hasText: 'API' })).toContainText('Ada');

    await open(desk, '/admin/members');
    await desk.getByRole('link', { name: 'API tokens' }).click();
    await see(desk.getByRole('list', { name: 'Tokens' })).toContainText(
      /<i>Pushbot<\/i> · Ada.*Last used/,
    );
    await expectWellMade(desk);
    await press(desk, 'Revoke');
    await press(desk, 'Revoke for good');
    await see(desk.getByText('No tokens')).toBeVisible();
    expect(await bot).toEqual({ status: 1, said: 'The token is revoked.' });
  });
});
