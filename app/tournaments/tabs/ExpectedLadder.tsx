import type { ReactElement } from 'react';
import { listInWords } from '../../../engine/list-in-words';
import { Badge } from '../../ui/Badge';
import { amountInWords, formatCount, plural } from '../../ui/format/numbers';
import { Panel } from '../../ui/layout/Panel';
import type { ExpectedPrizes } from '../page/event-page';
import styles from './PayoutStructure.module.css';
import { TierTable } from './TierTable';

const BASES: Record<ExpectedPrizes['basis'], string> = {
  club: 'The club expects this many.',
  'same-event': 'This event has lately drawn about this many.',
  'recent-events': 'The club’s latest events drew about this many.',
  guarantee: 'This many would cover the guarantee.',
  example: 'This field is only an example.',
};

interface Props {
  expected: ExpectedPrizes;
  limit?: number;
  className?: string;
}

export function ExpectedLadder({ expected, limit, className }: Props): ReactElement {
  const { entries, basis, poolCents, tiers, recordedOnly, extras } = expected;
  return (
    <Panel
      title={`If ${formatCount(entries)} enter`}
      actions={<Badge tone="info">Estimate</Badge>}
      flush
      className={className}
    >
      <TierTable label="Estimate" tiers={tiers} limit={limit} />
      <p className={styles.note}>
        {plural(tiers.at(-1)?.to ?? 0, 'place')} would share{' '}
        {amountInWords(poolCents, recordedOnly)}
        {extras.length > 0 && `, not counting ${listInWords(extras)}`}. {BASES[basis]} The real
        prizes follow the real field.
      </p>
    </Panel>
  );
}
