import type { ReactElement } from 'react';
import type { BackupState, KeptBackup } from '../../supabase/local/backup-folder';
import { formatCount } from '../ui/format/numbers';
import { DataTable, type Column } from '../ui/layout/DataTable';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { LocalTime } from '../ui/time/LocalTime';

const KINDS = { daily: 'Daily', upgrade: 'Upgrade' };

const COLUMNS: Column<KeptBackup>[] = [
  { header: 'Made', cell: ({ at }) => <LocalTime at={at} format="full" /> },
  { header: 'Kind', cell: ({ kind }) => KINDS[kind] },
  { header: 'File', wideOnly: true, cell: ({ name }) => <code>{name}</code> },
  { header: 'Size', numeric: true, cell: ({ bytes }) => formatSize(bytes) },
];

export function AutomaticBackups({ state }: { state: BackupState | null }): ReactElement {
  return (
    <>
      <Panel title="On the server">
        <div className="stack">
          {state ? (
            <Schedule {...state} />
          ) : (
            <p>
              A room on Supabase does not back itself up. Use the project’s own backups, or run{' '}
              <code>shuffleup backup</code> on a schedule.
            </p>
          )}
        </div>
      </Panel>
      {state && state.kept.length > 0 && (
        <Panel flush>
          <DataTable
            label="Backups"
            columns={COLUMNS}
            rows={state.kept}
            rowKey={({ name }) => name}
          />
        </Panel>
      )}
    </>
  );
}

function Schedule({ folder, keep, kept, failure }: BackupState): ReactElement {
  if (keep.daily === 0) {
    return <Notice tone="accent">Automatic backups are off, as SHUFFLEUP_BACKUPS is 0.</Notice>;
  }
  return (
    <>
      {failure && (
        <Notice tone="danger">
          The last backup failed, and will be tried again within ten minutes: {failure}
        </Notice>
      )}
      <p>
        The room backs itself up each day that it runs and keeps the last {keep.daily}. It also
        keeps one from before each of the last {keep.upgrade} upgrades.
        {kept.length === 0 && !failure && ' The first will be made within ten minutes.'}
      </p>
      <p className="muted">
        These hold the key, so they cannot be downloaded. They share the room’s disk, so have them
        copied to another machine from <code>{folder}</code>
      </p>
    </>
  );
}

function formatSize(bytes: number): string {
  return bytes < 1e6
    ? `${Math.ceil(bytes / 1e3)} KB`
    : `${bytes < 1e8 ? (bytes / 1e6).toFixed(1) : formatCount(Math.round(bytes / 1e6))} MB`;
}
