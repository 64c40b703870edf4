import { describe, expect, test } from 'vitest';
import { inspectBackup } from '../../../supabase/backup/read-file';
import { addBackup } from '../../../supabase/local/backup-folder';
import { dataPaths } from '../../../supabase/local/data-folder';
import { lacks } from '../../support/programs';
import { expectWellMade, open, press, see, useClubRoom } from '../club-room';

describe.skipIf(lacks('chromium', 'the backups page test'))('the backups page', () => {
  const club = useClubRoom({ SHUFFLEUP_BACKUPS: '5' });

  test('an admin sees what the room keeps, and downloads a copy without the key', async () => {
    const upgrade = { kind: 'upgrade', at: new Date('2026-03-04T05:06Z'), keep: 1 } as const;
    await addBackup(dataPaths(club.room.dataDir).backups, upgrade, (file) => file.writeFile('x'));

    const page = await club.visit('/admin/backups', 'phone', club.adminId);
    await see(page.getByRole('region', { name: 'On the server' })).toContainText('the last 5.');
    await see(page.getByRole('row', { name: 'Upgrade' })).toContainText('Mar 4, 2026');
    await expectWellMade(page);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Download a copy'),
    ]);
    expect(download.suggestedFilename()).toMatch(/^shuffleup-copy-\w+\.backup$/);
    expect(await inspectBackup(await download.path())).toMatchObject({
      header: { sealingSecret: null },
      rows: { 'public.profiles': 1, 'private.sessions': 0 },
    });

    await open(page, '/admin/log');
    await see(page.getByRole('list', { name: 'Acts' })).toContainText('Owner downloaded a copy');
  });
});
