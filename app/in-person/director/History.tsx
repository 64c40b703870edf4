import type { ReactElement } from 'react';
import { listInWords } from '../../../engine/list-in-words';
import type { NightAct, NightView } from '../../../engine/tournament/views/night-view';
import { Button } from '../../ui/Button';
import { plural, tableInWords, tableTitle } from '../../ui/format/numbers';
import styles from './Director.module.css';
import { useNight } from './night-context';

export function actLine(night: NightView, { type, entryIds, table }: NightAct): string {
  const [name = '', ...others] = entryIds.map(
    (id) => night.entries.find(({ entryId }) => entryId === id)?.name ?? '',
  );
  switch (type) {
    case 'start':
      return 'The clock was started';
    case 'enter':
      return `${name} entered`;
    case 're-enter':
      return `${name} re-entered`;
    case 'bust-out':
      return others.length > 0 ? `${name} out, by ${listInWords(others)}` : `${name} left the game`;
    case 'rebuy':
      return `${name} rebought`;
    case 'add-on':
      return `${name} took the add-on`;
    case 'move':
      return `${name} moved to ${tableInWords(table ?? 0)}`;
    case 'break-table':
      return `${tableTitle(table ?? 0)} broke`;
    case 'final-table':
      return 'The final table was formed';
    case 'count':
      return `${plural(entryIds.length, 'stack')} counted`;
    case 'deal':
      return 'A deal was agreed';
  }
}

/** Every act that stands, the latest first. Any of them can be undone. */
export function History(): ReactElement | null {
  const { night, open } = useNight();
  if (night.acts.length === 0) return null;
  return (
    <section aria-label="Recorded">
      <h2 className={styles.heading}>Recorded</h2>
      <ul className={styles.rows}>
        {night.acts.toReversed().map((act) => (
          <li key={act.number}>
            <span>{actLine(night, act)}</span>
            <Button
              variant="quiet"
              aria-label={`Undo: ${actLine(night, act)}`}
              onClick={() => open({ sheet: 'undo', number: act.number })}
            >
              Undo
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
