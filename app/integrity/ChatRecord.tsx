import type { ReactElement } from 'react';
import type { StoredLine } from '../../db/chat/lines';
import { CHAT_KEPT_DAYS } from '../../engine/chat/limits';
import { Panel } from '../ui/layout/Panel';
import { formatCount, tableInWords } from '../ui/format/numbers';
import { PlayerName } from '../ui/PlayerName';
import { LocalTime } from '../ui/time/LocalTime';
import styles from './integrity.module.css';

/** Given newest first, and shown in that order. */
export function ChatRecord({ title, lines }: { title: string; lines: StoredLine[] }): ReactElement {
  return (
    <Panel title={title}>
      {lines.length === 0 ? (
        <p className="muted">Nothing was said. Chat is kept for {CHAT_KEPT_DAYS} days.</p>
      ) : (
        <ul aria-label={title} className={styles.lines} tabIndex={0}>
          {lines.map((line) => (
            <li key={line.id}>
              <p>
                <b>
                  <PlayerName player={{ ...line, bot: false }} />
                </b>
                {line.fromRail && <span className="muted"> (watching)</span>} <bdi>{line.text}</bdi>
              </p>
              <p className="muted small">
                <LocalTime at={line.at} format="date-time" /> · {line.eventName},{' '}
                {line.table === null ? 'the event’s chat' : tableInWords(line.table)}
                {line.hand !== null && `, hand ${formatCount(line.hand)}`}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
