import type { ReactElement } from 'react';
import { keyOfLine } from '../../chat/lines';
import { SeatBubble } from '../../chat/SeatBubble';
import { LABEL_COLOURS } from '../../notes/labels';
import styles from './SeatCompany.module.css';
import type { People } from './use-people';

/** Goes inside a seat: the viewer's label for its player, and what they have just said. */
export function SeatCompany({
  playerId,
  people,
}: {
  playerId: string;
  people: People;
}): ReactElement {
  const label = people.labels[playerId];
  const line = people.bubbles.get(playerId);
  return (
    <>
      {label && (
        <span
          className={styles.label}
          style={{ color: LABEL_COLOURS[label] }}
          role="img"
          aria-label={`Your label: ${label}`}
        />
      )}
      {line && <SeatBubble key={keyOfLine(line)} line={line} className={styles.bubble} />}
    </>
  );
}
