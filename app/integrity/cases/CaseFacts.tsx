import type { ReactElement } from 'react';
import type { FiledReport } from '../../../db/integrity/cases';
import { listInWords } from '../../../engine/list-in-words';
import { Badge } from '../../ui/Badge';
import { formatCount } from '../../ui/format/numbers';
import styles from '../integrity.module.css';
import { OUTCOME_NAMES } from '../outcome-names';

/** Whom and what a report is about, in one line. */
export function aboutWhat({ subjects, named, hand }: FiledReport): string {
  const who = named ? listInWords(subjects.map(({ name }) => name)) : null;
  if (!hand) return who ?? '';
  const where = `${formatCount(hand.number)} of ${hand.eventName}`;
  return who ? `${who}, in hand ${where}` : `Hand ${where}`;
}

export function OutcomeBadge({ outcome }: Pick<FiledReport, 'outcome'>): ReactElement {
  return outcome ? <Badge>{OUTCOME_NAMES[outcome]}</Badge> : <Badge tone="accent">Open</Badge>;
}

export function ReportText({ text }: Pick<FiledReport, 'text'>): ReactElement {
  if (!text) return <p className="muted">What was written has been erased with an account.</p>;
  return (
    <p className={styles.written}>
      <bdi>{text}</bdi>
    </p>
  );
}
