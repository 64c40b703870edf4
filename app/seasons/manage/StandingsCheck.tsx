import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { SeasonPreview, StandingChange } from '../../../club/seasons/preview';
import { Badge } from '../../ui/Badge';
import { formatCount, formatPlace, plural } from '../../ui/format/numbers';
import { useFormState } from '../../ui/forms/form-state';
import { DataTable, type Column } from '../../ui/layout/DataTable';
import { Panel } from '../../ui/layout/Panel';
import { Notice } from '../../ui/Notice';
import { MovementMark } from '../standings/MovementMark';
import { formatPoints } from '../words';
import type { PreviewAnswer } from './confirm.server';
import styles from './manage.module.css';

interface Props {
  /** The form's buttons, given whether a preview of it is showing. */
  children?: (previewed: boolean) => ReactNode;
  /** Brings a new preview into view. */
  scroll?: boolean;
}

/** Shows what its form would do to the standings, until the form is changed, and sends the digest. */
export function StandingsCheck({ children, scroll = true }: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const { refusal, busy } = useFormState();
  const latest = refusal && 'preview' in refusal ? (refusal as PreviewAnswer) : undefined;
  const [answer, keep] = useState(latest);
  if (!busy && latest !== answer) keep(latest);
  // An edit outdates the answer that is showing, and one that is on its way.
  const [edit, setEdit] = useState<{ after?: PreviewAnswer; sent: boolean }>();
  const current = edit && (!edit.sent || edit.after === answer) ? undefined : answer;

  useEffect(() => {
    const form = box.current?.closest('form');
    const noteEdit = (): void => setEdit({ sent: false });
    const noteSending = (): void =>
      setEdit((last) => (last?.sent === false ? { after: answer, sent: true } : last));
    form?.addEventListener('input', noteEdit);
    form?.addEventListener('submit', noteSending);
    return () => {
      form?.removeEventListener('input', noteEdit);
      form?.removeEventListener('submit', noteSending);
    };
  }, [answer]);
  useEffect(() => {
    if (answer && (scroll || answer.moved)) box.current?.scrollIntoView({ block: 'start' });
  }, [answer, scroll]);

  return (
    <div ref={box} className={styles.check}>
      {current && (
        <>
          <input type="hidden" name="standings" value={current.preview.shown} />
          <Notice tone="accent">
            {current.moved
              ? 'Not saved, because the standings have moved since your preview. These are the new figures.'
              : 'Not saved yet. This is how the standings would be.'}
          </Notice>
          {current.preview.seasons.map((season, index) => (
            <PreviewTable key={index} {...season} />
          ))}
        </>
      )}
      {children?.(current !== undefined)}
    </div>
  );
}

const COLUMNS: Column<StandingChange>[] = [
  {
    header: 'Place',
    numeric: true,
    cell: ({ after }) => (after ? formatPlace(after.place, after.tied) : '–'),
  },
  {
    header: 'Player',
    grow: true,
    cell: ({ name, before, after }) => (
      <span className={styles.player}>
        <bdi>{name}</bdi>
        {after && <MovementMark from={before?.place} to={after.place} />}
        {after?.qualified && <Badge>Ticket</Badge>}
      </span>
    ),
  },
  {
    header: 'Points',
    numeric: true,
    cell: ({ before, after }) => (
      <>
        <b>{after ? formatPoints(after.points) : 'None'}</b>
        {before && before.points !== after?.points && (
          <small className={styles.was}> was {formatPoints(before.points)}</small>
        )}
      </>
    ),
  },
];

function PreviewTable({ name, rows, players, changed }: SeasonPreview): ReactElement {
  const cut = players > rows.length ? ` The first ${rows.length} are shown.` : '';
  return (
    <Panel flush title={name}>
      <p className={styles.gist}>
        {players === 0
          ? 'Nobody has points in it yet.'
          : changed === 0
            ? 'Nobody’s points or place would change.'
            : `It changes for ${formatCount(changed)} of ${plural(players, 'player')}.`}
        {cut}
      </p>
      {players > 0 && (
        <DataTable label="New standings" columns={COLUMNS} rows={rows} rowKey={(_, at) => at} />
      )}
    </Panel>
  );
}
