import type { ReactElement } from 'react';
import { isInPerson } from '../../../engine/event/format';
import { levelAt } from '../../../engine/structures/structure';
import type { Chips } from '../../../engine/units';
import { bigBlinds } from '../../table/felt/amounts';
import { formatChips } from '../../ui/format/numbers';
import type { EventDetails } from '../page/event-page';
import styles from './Standings.module.css';

/** In chips, and in the big blinds of the level in play. */
export function Stack({
  event,
  chips,
}: {
  event: EventDetails;
  chips: Chips;
}): ReactElement | null {
  // In person, a stack is 0 until it has been counted.
  if (chips === 0 && isInPerson(event)) return null;
  const { big } = levelAt(event, event.level ?? 1, event.chipsInPlay);
  return (
    <span className={styles.stack}>
      {formatChips(chips)} <small>{bigBlinds(chips, big)}</small>
    </span>
  );
}
