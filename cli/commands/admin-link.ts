import type { Command } from 'commander';

export function addAdminLinkCommand(program: Command): void {
  program
    .command('admin-link')
    .description('print a one-time link that makes whoever uses it an admin')
    .option('--data <folder>', 'where the local stack keeps the room (default: ./data)')
    .option('--port <number>', "the room's port, if it has no public address (default: 3000)")
    .option('--json', 'print JSON')
    .action(async (options: { data?: string; port?: string; json?: boolean }) => {
      const { readClub } = await import('../../db/settings/club');
      const { issueRecoveryLink } = await import('../../club/members/links');
      const { readSettings } = await import('../../runtime/settings');
      const { withRoomDatabase } = await import('../room-database');
      const { addressesOf } = await import('../server/address');
      const settings = readSettings({ data: options.data, port: options.port });

      const url = await withRoomDatabase(options, async (db) => {
        const publicUrl = settings.publicUrl ?? (await readClub(db.sql)).publicUrl;
        return (
          (publicUrl ?? addressesOf(settings, settings.port)[0]) + (await issueRecoveryLink(db))
        );
      });
      console.log(options.json ? JSON.stringify({ url }) : url);
      if (!options.json) console.error('It works once, within a day. Sign in or sign up there.');
    });
}
