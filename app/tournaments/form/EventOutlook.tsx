import { useState, type ReactElement } from 'react';
import { momentOf, wallClockOf } from '../../../engine/club-time';
import { MAX_ENTRIES } from '../../../engine/event/values';
import type { Tier } from '../../../engine/prizes/tiers';
import type { Forecast } from '../../../engine/structures/forecast';
import { MINUTE_MS } from '../../../engine/units';
import { useFrame } from '../../shell/use-frame';
import { finishRange } from '../../structures/finish-range';
import {
  formatCount,
  formatCredits,
  formatSignedCredits,
  ordinal,
  plural,
} from '../../ui/format/numbers';
import { typedWhole } from '../../ui/format/typed-number';
import { TextField } from '../../ui/forms/Fields';
import { Panel } from '../../ui/layout/Panel';
import { Fact, Facts } from '../../ui/layout/Stats';
import styles from './EventForm.module.css';
import { useEventForm } from './form-context';
import type { FormValues } from './form-values';
import { outlookOf, type Outlook } from './outlook';
import { isSet } from './Setting';

export function EventOutlook(): ReactElement {
  const form = useEventForm();
  const { values } = form;
  const [typed, setTyped] = useState<string | null>(null);
  const usual = values.maxPlayers || (values.type === 'SNG' ? values.seatsPerTable : '20');
  const turnout = typed ?? usual ?? '';
  const entries = typedWhole(turnout) ?? 0;
  const most =
    typedWhole(values.maxPlayers || (values.type === 'SNG' ? (usual ?? '') : '')) ?? MAX_ENTRIES;
  const outlook =
    entries >= 2 && entries <= Math.min(most, MAX_ENTRIES)
      ? outlookOf(values, form, entries)
      : null;

  return (
    <Panel title="Preview">
      <TextField
        name="turnout"
        label="If this many enter"
        inputMode="numeric"
        value={turnout}
        onChange={({ target }) => setTyped(target.value)}
      />
      {outlook ? (
        <>
          <Figures outlook={outlook} values={values} most={most} />
          <Ladder tiers={outlook.tiers} />
        </>
      ) : (
        <p className="muted">Enter a turnout from 2 to {formatCount(most)}.</p>
      )}
    </Panel>
  );
}

function Figures({
  outlook,
  values,
  most,
}: {
  outlook: Outlook;
  values: FormValues;
  most: number;
}): ReactElement {
  const { poolCents, overlayCents, feesCents, breakEven, length } = outlook;
  const inCredits = !(values.format === 'in_person' && values.recordedOnly);
  const finish = finishTimes(values, length, useFrame().club.timeZone);
  return (
    <Facts>
      {length && <Fact label="Lasts">{finishRange(length)}</Fact>}
      {outlook.rounds && (
        <Fact label="Players in each round">{outlook.rounds.map(formatCount).join(', ')}</Fact>
      )}
      {finish && <Fact label="Ends">{finish}</Fact>}
      <Fact label={isSet(values.rebuyMinutes) ? 'Prize pool, before rebuys' : 'Prize pool'}>
        {formatCredits(poolCents)}
      </Fact>
      {outlook.bountiesCents > 0 && (
        <Fact label="Bounties">{formatCredits(outlook.bountiesCents)}</Fact>
      )}
      {inCredits && <Fact label="Cost of the guarantee">{formatCredits(overlayCents)}</Fact>}
      {breakEven !== null && (
        <Fact label="Covered from">
          {plural(breakEven, 'entry', 'entries')}
          {breakEven > most && ', more than it takes'}
        </Fact>
      )}
      {inCredits && (
        <Fact label="House, after fees">{formatSignedCredits(feesCents - overlayCents)}</Fact>
      )}
    </Facts>
  );
}

function finishTimes(values: FormValues, length: Forecast | null, timeZone: string): string | null {
  const wallClock = values.from ? `${values.from}T${values.time ?? ''}` : values.startsAt;
  const start = values.type === 'SNG' ? null : momentOf(wallClock ?? '', timeZone);
  if (start === null || !length) return null;
  const at = (minutes: number): string =>
    wallClockOf(start + minutes * MINUTE_MS, timeZone).slice(11);
  return `${at(length.earliestMinutes)} to ${at(length.latestMinutes)}`;
}

function Ladder({ tiers }: { tiers: Tier[] | null }): ReactElement {
  if (!tiers)
    return <p className="muted">The prizes will show once they are settled in the form.</p>;
  if (tiers.length === 0)
    return <p className="muted">With nothing in the pool, no place is paid.</p>;
  return (
    <div className={styles.ladder} role="group" aria-label="Ladder" tabIndex={0}>
      <Facts>
        {tiers.map(({ from, to, prizeCents, seat }) => (
          <Fact
            key={from}
            label={from === to ? ordinal(from) : `${ordinal(from)} to ${ordinal(to)}`}
          >
            {seat ? `A seat worth ${formatCredits(prizeCents)}` : formatCredits(prizeCents)}
          </Fact>
        ))}
      </Facts>
    </div>
  );
}
