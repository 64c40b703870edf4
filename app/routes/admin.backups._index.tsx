import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { listArchiveFiles, type ArchiveFile } from '../../db/archives/archived';
import { countInPlay } from '../../db/room-use';
import type { BackupState } from '../../supabase/local/backup-folder';
import { Archives } from '../archives/Archives';
import { AutomaticBackups } from '../backups/AutomaticBackups';
import { CopyPanel } from '../backups/CopyPanel';
import { requireAdmin } from '../http/access/guards.server';
import { titled } from '../shell/page-meta';
import { PageHeader } from '../ui/layout/PageHeader';
import styles from '../ui/layout/sharing.module.css';

export const meta = titled('Backups');

export async function loader(
  args: LoaderFunctionArgs,
): Promise<{ state: BackupState | null; inPlay: number; archives: ArchiveFile[] }> {
  await requireAdmin(args);
  const { backups, db } = args.context;
  return {
    state: (await backups?.state()) ?? null,
    inPlay: await countInPlay(db.sql),
    archives: await listArchiveFiles(db.sql),
  };
}

export default function Backups(): ReactElement {
  const { state, inPlay, archives } = useLoaderData<typeof loader>();
  return (
    <div className={clsx('stack', styles.narrow)}>
      <PageHeader title="Backups">
        A backup is one file, from which <code>shuffleup restore</code> makes the room again.
      </PageHeader>
      <CopyPanel inPlay={inPlay} />
      <AutomaticBackups state={state} />
      <Archives files={archives} />
    </div>
  );
}
