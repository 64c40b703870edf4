import type { ReactElement, ReactNode } from 'react';
import type { FinalChoice } from '../../../db/seasons/final';
import { useFrame } from '../../shell/use-frame';
import { creditsInWords } from '../../ui/format/numbers';
import { formatMoment } from '../../ui/format/time';
import { SelectField } from '../../ui/forms/Fields';

interface Props {
  finals: FinalChoice[];
  defaultValue?: string;
  /** Options that come before the events. */
  children?: ReactNode;
}

export function FinalField({ finals, defaultValue, children }: Props): ReactElement {
  const { timeZone } = useFrame().club;
  return (
    <SelectField
      name="finalId"
      label="The final"
      defaultValue={defaultValue}
      hint="A scheduled tournament with a buy-in, which the club pays for each winner. Make it “tickets only” to keep others out."
    >
      {children}
      {finals.map(({ id, name, startsAt, costCents }) => (
        <option key={id} value={id} suppressHydrationWarning>
          {`${name} · ${formatMoment(startsAt, 'date', timeZone)} · ${creditsInWords(costCents)}`}
        </option>
      ))}
    </SelectField>
  );
}
