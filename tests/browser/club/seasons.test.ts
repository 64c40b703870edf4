import { describe, expect, test } from 'vitest';
import { register } from '../../../club/entries/register';
import { createSeason } from '../../../club/seasons/save';
import { findTournament } from '../../../db/tournaments/details';
import { readAllStandings } from '../../../db/tournaments/standings';
import { ok } from '../../db/club';
import { lacks } from '../../support/programs';
import { expectWellMade, fill, open, press, see, useClubRoom } from '../club-room';

describe.skipIf(lacks('chromium', 'the seasons test'))('a season', () => {
  const club = useClubRoom({ SHUFFLEUP_PACE: '0.02' });

  test('runs from the owner’s form to the winner’s ticket', async () => {
    const final = await club.event({ name: 'Grand Final', ticketsOnly: true });
    // Heads-up, both blinds are all-in, so it plays itself out.
    const friday = await club.event({
      startingStack: 25,
      actionSeconds: 1,
      timeBankSeconds: 0,
      disconnectSeconds: 0,
    });
    const players = [await club.member('Ann'), await club.member('Bob')];
    for (const userId of players) ok(await register(club, { tournamentId: friday, userId }));

    const owner = await club.visit('/admin/seasons/new', 'desktop', club.adminId);
    await fill(owner, {
      ...{ Name: 'Winter League', 'First day': '2020-01-01', 'Last day': '2019-12-31' },
      ...{ 'Points a knockout': '0.5', 'Places that win a ticket': '1' },
    });
    await owner.getByLabel('The final').selectOption(final);
    await press(owner, 'Create the season');
    await see(owner.getByText('The last day is before the first.')).toBeVisible();
    await expectWellMade(owner);
    await fill(owner, { 'Last day': '2099-12-31' });
    await press(owner, 'Create the season');
    await see(owner.getByRole('button', { name: 'Leave out: Friday' })).toBeVisible();

    const visitor = await club.visit(`/tournaments/${friday}`, 'phone');
    await see(visitor.getByRole('main')).toContainText('Counts for Winter League');
    await visitor.getByRole('link', { name: 'Winter League' }).click();
    await see(visitor.getByText('No points yet')).toBeVisible();
    await club.startNow(friday);
    const seats = await Promise.all(players.map((id) => club.visit('/', 'phone', id)));
    await expect
      .poll(async () => (await findTournament(club.db.sql, friday))?.settled, { timeout: 90_000 })
      .toBe(true);
    const [winner, loser] = await readAllStandings(club.db.sql, friday);
    // 10 × √2 for the win, and a half for the knockout.
    await see(visitor.getByRole('row', { name: winner.name })).toContainText('14.64');
    await expectWellMade(visitor);

    await press(owner, 'Adjust points');
    await owner.getByRole('radio', { name: loser.name }).check();
    await fill(owner, { Points: '5', Reason: 'Hosted the game' });
    await press(owner, 'Adjust them');
    await see(owner.getByRole('dialog')).toBeHidden();
    await press(owner, 'Close the season');
    await see(owner.getByRole('dialog')).toContainText('That costs the club 11 credits');
    await press(owner, 'Close it for good');
    await see(owner.getByRole('region', { name: 'Archived' })).toBeVisible();

    const champion = seats[players.indexOf(loser.playerId)];
    await open(champion, `/players/${loser.playerId}`);
    await champion.getByRole('link', { name: 'Winter League' }).click();
    await see(champion.getByRole('main')).toContainText(/1stWon a ticket.*15\.00.*Hosted the game/);
    await expectWellMade(champion);
    await open(champion, `/tournaments/${final}`);
    await see(champion.getByRole('main')).toContainText('The final of Winter League');
    await press(champion, 'Unregister');
    await see(champion.getByRole('button', { name: 'Register', exact: true })).toBeVisible();
    await open(champion, '/wallet');
    await see(champion.getByRole('region', { name: 'Tickets' })).toContainText(
      'Only for Grand Final',
    );
  });

  test('moves in from a spreadsheet, and shows what its own table would change', async () => {
    const terms = { name: 'Old League', firstDay: '2010-01-01', lastDay: '2010-12-31' };
    const { id } = ok(await createSeason(club, club.adminId, { ...terms, formula: 'linear' }));
    await club.member('Cyd Charisse');
    const owner = await club.visit(`/admin/seasons/${id}/import`, 'phone', club.adminId);
    const buffer = Buffer.from('Player,5/2/10,12/2/10\nCyd C,2nd,1st\nDee,1st,3rd\nEve,3rd,2nd');
    await owner
      .getByLabel('File')
      .setInputFiles({ name: 'league.csv', mimeType: 'text/csv', buffer });
    await press(owner, 'Preview');
    await see(owner.getByText('"5/2/10" is 5 Feb 2010')).toBeVisible();
    await owner.getByLabel('Cyd C', { exact: true }).selectOption({ label: 'Cyd Charisse' });
    await press(owner, 'Preview with these changes');
    await see(owner.getByRole('row', { name: /Cyd Charisse/ })).toContainText('5.00');
    await expectWellMade(owner);
    await press(owner, 'Import 2 nights');
    await see(owner.getByText('6 results in 2 nights')).toBeVisible();

    await owner.getByRole('link', { name: 'Edit', exact: true }).click();
    await owner.getByLabel('Points for a place').selectOption('table');
    await fill(owner, { 'The table': '1st 10\n2nd 4\n3rd 1' });
    await press(owner, 'Save the season');
    await see(owner.getByRole('row', { name: /Dee/ })).toContainText('11.00 was 4.00');
    await press(owner, 'Save the season');
    await owner.getByRole('link', { name: 'Leaderboard' }).click();
    await see(owner.getByRole('row', { name: /Cyd Charisse/ })).toContainText(/up 1.*14\.00/);
    await owner.getByRole('link', { name: 'Race' }).click();
    await owner.getByRole('slider').press('ArrowLeft');
    await see(owner.getByRole('list', { name: 'Points after 5 Feb 2010' })).toContainText(
      /^Dee 10\.00/,
    );
    await expectWellMade(owner);
  });
});
