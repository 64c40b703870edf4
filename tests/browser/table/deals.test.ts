import type { Page } from '@playwright/test';
import { describe, test } from 'vitest';
import { lacks } from '../../support/programs';
import { expectWellMade, open, press, see, useClubRoom } from '../club-room';
import { action, eventFor, finishOf, members, takeSeats, turnOf, type Player } from './seat';

const talksOf = (page: Page) => page.getByRole('region', { name: /a deal/i });
const sharesOf = (page: Page) => page.getByRole('table', { name: 'Shares of the deal' });

/** The menu is opened by key, because a toast may be lying over its button. */
async function askForDeal({ page }: Player): Promise<void> {
  const onPhone = page.viewportSize().width < 600;
  await page.getByRole('button', { name: onPhone ? 'Menu' : 'Event', exact: true }).press('Enter');
  await see(page.getByRole('table', { name: 'What each stack is worth' })).toBeVisible();
  await press(page, 'Ask for a deal');
  await see(page.getByRole('button', { name: 'Stop asking' })).toBeVisible();
  if (onPhone) await press(page, 'Close the panel');
}

describe.skipIf(lacks('chromium', 'the test of deals'))('at the final table', () => {
  const club = useClubRoom({ SHUFFLEUP_PACE: '0.1' });

  test('one refusal resumes play, and a second try ends in a deal', async () => {
    const field = await members(club, 'Ada', 'Bo');
    const id = await eventFor(club, field);
    const players = await takeSeats(id, field, (member) =>
      club.device(member.name === 'Ada' ? 'phone' : 'desktop', member.id),
    );
    const [first, second] = players;

    // The start of a sit-and-go is no final table, and no time for a deal.
    const { page: desktop } = players.find(({ name }) => name === 'Bo');
    await press(desktop, 'Event');
    await see(desktop.getByRole('list', { name: 'Feed' })).toBeVisible();
    await see(desktop.getByRole('main')).not.toContainText(/final table|Ask for a deal/i);
    const admin = await club.device('desktop', club.adminId);
    await admin.request.post(`/admin/tournaments/${id}/act`, {
      form: { intent: 'set-level', level: '2' },
    });

    for (const player of players) await askForDeal(player);
    await action(first.page, 'Fold').click();
    for (const { page } of players) {
      await see(sharesOf(page)).toContainText(`${second.name}10,02510.03${first.name}9,9759.97`);
    }
    for (const { page } of players) await expectWellMade(page);
    await press(first.page, 'Accept');
    await press(second.page, 'Refuse');
    await see(turnOf(second.page)).toBeVisible();
    await see(talksOf(first.page)).toBeHidden();

    for (const player of players) await askForDeal(player);
    await action(second.page, 'Fold').click();
    await press(first.page, 'Other terms');
    await first.page.getByLabel('Left to play for').fill('21');
    await see(talksOf(first.page)).toContainText('At most 20');
    await first.page.getByLabel('Left to play for').fill('');
    await first.page.getByLabel('Divide by').selectOption('Equal shares');
    await press(first.page, 'Propose');
    for (const { page } of players) {
      await see(talksOf(page)).toHaveAccessibleName('Offer 2: a deal in equal shares');
      await press(page, 'Accept');
    }
    for (const { page } of players) {
      await see(finishOf(page)).toContainText(/10 credits.*your share of the deal/);
      await see(finishOf(page).getByRole('region', { name: 'Podium' })).toContainText(
        'made a deal in equal shares',
      );
    }

    await open(first.page, `/tournaments/${id}?tab=prizes`);
    await see(
      first.page.getByText('The last 2 players made a deal in equal shares.').last(),
    ).toBeVisible();
    await see(sharesOf(first.page)).toContainText(
      `${first.name}10,02510.00${second.name}9,97510.00`,
    );
    await expectWellMade(first.page);
  });
});
