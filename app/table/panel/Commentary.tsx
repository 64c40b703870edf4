import type { ReactElement } from 'react';
import styles from '../controls/controls.module.css';
import { RemarkText } from './RemarkText';
import type { NumberedLine } from './use-chat-lines';
import type { NumberedRemark } from './use-remarks';

const MOST_LINES = 10;

interface Props {
  remarks: readonly NumberedRemark[];
  chat: readonly NumberedLine[];
}

/** The latest action and table talk, for the eye. Screen readers have both from elsewhere. */
export function Commentary({ remarks, chat }: Props): ReactElement {
  const latest = [...remarks.slice(-MOST_LINES), ...chat.slice(-MOST_LINES)]
    .sort((a, b) => a.at - b.at)
    .slice(-MOST_LINES)
    .reverse();

  return (
    <div className={styles.commentary} aria-hidden>
      {latest.length === 0 && <p className={styles.quiet}>The dealer calls the action here.</p>}
      {latest.map((line) =>
        'playerId' in line ? (
          <p key={`chat ${line.id}`} className={styles.talk}>
            <bdi>{line.name}</bdi>: <bdi>{line.text}</bdi>
          </p>
        ) : (
          <p key={line.id}>
            <RemarkText remark={line} />
          </p>
        ),
      )}
    </div>
  );
}
