import type { ReactElement } from 'react';
import type { NightView } from '../../../engine/tournament/views/night-view';
import { formatBlinds, formatCredits, ordinal } from '../../ui/format/numbers';
import type { SentAct } from '../api/acts';
import { ActButton, ActForm } from './ActForm';
import styles from './Director.module.css';
import { useNight, type DirectedNight } from './night-context';

/** The step that the room has asked for, with what it will do. */
export function PromptedAct({ label }: { label: string }): ReactElement {
  const directed = useNight();
  const [act, sentence] = stepOf(directed);
  return (
    <ActForm>
      <Result night={directed.night} />
      <p>{sentence}</p>
      <ActButton variant="primary" act={act}>
        {label}
      </ActButton>
    </ActForm>
  );
}

function stepOf({ night, summary }: DirectedNight): [SentAct, string] {
  const { result, due, tables, recordedOnly } = night;
  if (result) {
    const credits = recordedOnly ? 'No credits move.' : 'Prizes and bounties are paid.';
    return [
      { action: 'confirm' },
      `${credits} Points are scored, and nothing can be undone after this.`,
    ];
  }
  if (due?.type === 'break-table') {
    return [
      { action: 'break_table', table: due.table },
      'Wait until its hand is over. Its players are drawn into the free seats, which the TV shows.',
    ];
  }
  if (due?.type === 'final-table') {
    const redraw =
      'Wait until the hands are over. Every seat is drawn again, and the TV shows them.';
    return [{ action: 'final_table' }, tables.length > 1 ? redraw : 'Everybody keeps their seat.'];
  }
  return [{ action: 'start' }, `Play begins at ${formatBlinds(summary.level)}.`];
}

function Result({ night }: { night: NightView }): ReactElement | null {
  if (!night.result) return null;
  const nameOf = (id: string) => night.entries.find(({ entryId }) => entryId === id)?.name;
  return (
    <ol className={styles.result} aria-label="Result" tabIndex={0}>
      {night.result.map(({ entryId, place, prizeCents, seatWon, bountiesCents }) => (
        <li key={entryId}>
          <span className="muted">{ordinal(place)}</span> <bdi>{nameOf(entryId)}</bdi>{' '}
          <span>
            {prizeCents > 0 && <b>{seatWon ? 'Seat' : formatCredits(prizeCents)}</b>}{' '}
            {bountiesCents > 0 && <small>+ {formatCredits(bountiesCents)} bounty</small>}
          </span>
        </li>
      ))}
    </ol>
  );
}
