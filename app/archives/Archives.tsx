import type { ReactElement } from 'react';
import type { ArchiveFile } from '../../db/archives/archived';
import { plural } from '../ui/format/numbers';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';
import { LocalTime } from '../ui/time/LocalTime';
import styles from './Archives.module.css';

/** For the admins' page of backups. */
export function Archives({ files }: { files: ArchiveFile[] }): ReactElement {
  return (
    <Panel title="Old hands">
      <div className="stack">
        <p>
          Hands are most of what a room stores. On the server,{' '}
          <code className={styles.command}>shuffleup archive</code> moves those of old events to a
          file, and <code className={styles.command}>shuffleup unarchive</code> brings them back.
        </p>
        <p className="muted">
          Results, seasons, the books and players’ figures stay. So does any hand that is starred,
          or that a case or a signal cites.
        </p>
        {files.length > 0 && (
          <>
            <Notice tone="accent">
              Backups made from now on lack the hands in these files. Keep a second copy of each.
            </Notice>
            <ul aria-label="Archives" className={styles.files}>
              {files.map(({ file, hands, events, firstEndedAt, lastEndedAt }) => (
                <li key={file}>
                  <code>{file}</code>
                  <p className="muted small">
                    {plural(hands, 'hand')} of {plural(events, 'event')},{' '}
                    {events > 1 && (
                      <>
                        <LocalTime at={firstEndedAt} format="date" /> to{' '}
                      </>
                    )}
                    <LocalTime at={lastEndedAt} format="date" />
                  </p>
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </Panel>
  );
}
