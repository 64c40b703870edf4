import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addBots } from '../../../club/entries/add-bots';
import { saveLogo } from '../../../db/pictures/logo';
import { updateClub } from '../../../db/settings/club';
import { inHours, ok } from '../../db/club';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';
import { textFaults } from '../text-faults';

const LONG_NAME = 'The <b>Sunday</b> Million Anniversary Main Event Championship Freezeout, Day 1A';

describe.skipIf(lacks('chromium', 'the tests of the club’s home'))('the club’s home', () => {
  const club = useClubRoom();

  test('the club’s look is set, and its home leads with the next game on every screen', async () => {
    const page = await club.visit('/admin/club', 'phone', club.adminId);
    const outside: string[] = [];
    page.on(
      'request',
      (request) => /^(data:|http:..127)/.test(request.url()) || outside.push(request.url()),
    );
    await fill(page, {
      Colour: '#ffff00',
      Welcome: 'Pull up a <b>chair</b>',
      'House notes': 'No slow rolls.',
    });
    const look = page.getByRole('region', { name: 'Colour and welcome' });
    await look.getByRole('button', { name: 'Save' }).click();
    await see(look).toContainText('Saved');

    const id = await club.event({
      ...{
        name: LONG_NAME,
        featured: true,
        description: 'Bring <i>snacks</i>.',
        expectedEntries: 40,
      },
      ...{ buyInCents: 50_050, guaranteeCents: 125_000_050, startsAt: inHours(0.5) },
    });
    onTestFinished(async () => {
      await club.db.sql`update tournaments set featured = false where id = ${id}`;
    });
    const square = { width: 64, height: 64, channels: 3, background: 'teal' } as const;
    await saveLogo(club.db.sql, await sharp({ create: square }).webp().toBuffer());
    await open(page, '/');
    await see(page.getByRole('banner').locator('img[src^="/logo"]')).toHaveJSProperty(
      'naturalWidth',
      64,
    );
    const next = page.getByRole('region', { name: 'Next up' });
    await see(next).toContainText('Hold’em · Regular · 200 BB');
    await see(page.getByRole('region', { name: 'Featured' })).toContainText(LONG_NAME);
    await see(page.getByRole('main')).toContainText(/Pull up a <b>chair<.b>.*No slow rolls/);
    await see(page.getByRole('searchbox')).toBeHidden();
    const button = next.getByRole('button', { name: /^Register/ });
    await see(button).toBeInViewport({ ratio: 1 });
    await button.click();
    await press(page, 'Confirm');
    await see(next).toContainText('You are in');
    const other = await club.member('M'.repeat(20));
    await page.request.post(`/admin/tournaments/${id}/act`, {
      form: { intent: 'register', memberId: other },
    });
    await see(next).toContainText(/You and .M{20}. are in/);
    await expectWellMade(page);
    for (const [width, height] of [
      [390, 844],
      [740, 360],
      [1440, 900],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await textFaults(page), `${width} wide`).toEqual([]);
    }

    await next.getByRole('link', { name: 'Details' }).click();
    await see(page.getByText('Bring <i>snacks</i>.')).toBeVisible();
    await page.getByRole('link', { name: 'Prizes', exact: true }).click();
    await see(page.getByRole('region', { name: 'With the entries so far' })).toContainText(
      '1 place paid',
    );
    await see(page.getByRole('region', { name: 'If 40 enter' })).toContainText(
      /Estimate.*[2-9] places would share/,
    );
    expect([await textFaults(page), outside]).toEqual([[], []]);

    const picture = await page.locator('meta[property="og:image"]').getAttribute('content');
    const png = Buffer.from(await (await fetch(picture)).arrayBuffer());
    expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
    await updateClub(club.db.sql, { membersOnly: true });
    expect((await fetch(picture, { redirect: 'manual' })).status).toBe(302);
    expect(await (await fetch(`${club.room.url}/tournaments/${id}`)).text()).not.toMatch(
      /Million|chair|slow rolls/,
    );
  });

  test('a refusal in the lobby can be read, though another event has become the next', async () => {
    const id = await club.event({ name: 'Nearly full', maxPlayers: 2, startsAt: inHours(0.2) });
    const page = await club.visit('/', 'phone', await club.member());
    await press(page, 'Register for Nearly full');
    ok(await addBots(club, id, 2));
    await press(page, 'Confirm');
    await see(
      page.getByRole('listitem', { includeHidden: true }).filter({ hasText: 'Nearly full' }),
    ).toContainText('2 / 2');
    await see(page.getByRole('alert')).toContainText('full');
    await press(page, 'Not now');
    await see(page.getByRole('region', { name: 'Next up' })).not.toContainText('Nearly full');
  });
});
