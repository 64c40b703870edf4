import { clsx } from 'clsx';
import { useId, useState, type ReactElement } from 'react';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { BREAK_ROW, fieldName, suggestedRow, type DraftField, type DraftRow } from './draft';
import styles from './StageRows.module.css';

export interface StageRowsProps {
  rows: DraftRow[];
  errors: Record<string, string>;
  onChange: (rows: DraftRow[]) => void;
}

const LABELS: Record<DraftField, string> = {
  small: 'small blind',
  big: 'big blind',
  ante: 'ante',
  duration: 'minutes',
  retires: 'chips to colour up',
};
const KEYBOARDS: Partial<Record<DraftField, 'decimal' | 'text'>> = {
  duration: 'decimal',
  retires: 'text',
};
const LEVEL_FIELDS = ['small', 'big', 'ante', 'duration'] as const;

export function StageRows({ rows, errors, onChange }: StageRowsProps): ReactElement {
  const id = useId();
  const [active, setActive] = useState<number | null>(null);
  const [typingIn, setTypingIn] = useState<number | null>(null);
  const counts = { level: 0, break: 0 };

  const insert = (at: number, kind: DraftRow['kind']): void => {
    const row = kind === 'break' ? BREAK_ROW : suggestedRow(rows.slice(0, at), rows.slice(at));
    onChange(rows.toSpliced(at, 0, row));
  };

  return (
    <div>
      <div className={clsx(styles.row, styles.head)} aria-hidden>
        <span />
        <span>Small</span>
        <span>Big</span>
        <span>Ante</span>
        <span>Minutes</span>
      </div>
      {rows.map((row, index) => {
        const number = ++counts[row.kind];
        const name = `${row.kind === 'break' ? 'Break' : 'Level'} ${number}`;
        const fields = row.kind === 'break' ? (['retires', 'duration'] as const) : LEVEL_FIELDS;
        // A number that is half typed is not wrong yet.
        const errorOf = (field: DraftField): string | undefined =>
          index === typingIn ? undefined : errors[fieldName(index, field)];
        const error = fields.map(errorOf).filter(Boolean).join(' ');
        return (
          <div
            key={index}
            className={clsx(styles.row, styles[row.kind], index === active && styles.active)}
            onFocus={() => setActive(index)}
          >
            <input type="hidden" name={fieldName(index, 'kind')} value={row.kind} />
            <span className={styles.number}>
              {row.kind === 'break' ? 'Break' : number}
              {row.retires && <small> Colour up</small>}
            </span>
            {fields.map((field) => (
              <input
                key={field}
                name={fieldName(index, field)}
                value={row[field]}
                inputMode={KEYBOARDS[field] ?? 'numeric'}
                className={field === 'retires' ? styles.retires : undefined}
                placeholder={field === 'retires' ? 'No colour-up' : undefined}
                autoComplete="off"
                aria-label={`${name} ${LABELS[field]}`}
                aria-invalid={errorOf(field) ? true : undefined}
                aria-describedby={errorOf(field) && `${id}-${index}`}
                onChange={({ target }) => {
                  setTypingIn(error ? null : index);
                  onChange(rows.with(index, { ...row, [field]: target.value }));
                }}
                onBlur={() => setTypingIn(null)}
              />
            ))}
            <div className={styles.tools}>
              <Button
                variant="quiet"
                aria-label={`+ Level after ${name}`}
                onClick={() => insert(index + 1, 'level')}
              >
                + Level
              </Button>
              <Button
                variant="quiet"
                aria-label={`+ Break after ${name}`}
                onClick={() => insert(index + 1, 'break')}
              >
                + Break
              </Button>
              <Button
                variant="quiet"
                aria-label={`Remove ${name}`}
                disabled={rows.length === 1}
                onClick={() => onChange(rows.toSpliced(index, 1))}
              >
                <Icon name="close" />
              </Button>
            </div>
            {error && (
              <p id={`${id}-${index}`} className={styles.error}>
                {error}
              </p>
            )}
          </div>
        );
      })}
      <div className={clsx('row', styles.foot)}>
        <Button onClick={() => insert(rows.length, 'level')}>Add level</Button>
        <Button onClick={() => insert(rows.length, 'break')}>Add break</Button>
      </div>
    </div>
  );
}
