import type { ReactElement } from 'react';
import { CREDITS_PROBLEMS, parseCredits } from '../../engine/credits';
import type { DealMethod, DealTerms } from '../../engine/prizes/deal';
import type { TalksView } from '../../engine/tournament/views/deal-view';
import { formatCredits } from '../ui/format/numbers';
import { SelectField, TextField } from '../ui/forms/Fields';
import styles from './Deal.module.css';

const METHOD_NAMES: Record<DealMethod, string> = {
  icm: 'ICM',
  chips: 'Chips',
  equal: 'Equal shares',
};

/** Terms as they are being typed. */
export interface Draft {
  method: DealMethod;
  playFor: string;
}

export function draftOf({ method, playForCents }: DealTerms): Draft {
  return { method, playFor: playForCents > 0 ? formatCredits(playForCents) : '' };
}

/** The terms, or what is wrong with the sum. */
export function readDraft({ method, playFor }: Draft, talks: TalksView): DealTerms | string {
  const parsed = parseCredits(playFor.trim() || '0');
  if (!parsed.ok) return CREDITS_PROBLEMS[parsed.refusal];
  return parsed.cents > talks.mostToPlayForCents
    ? `At most ${formatCredits(talks.mostToPlayForCents)}: first prize less second.`
    : { method, playForCents: parsed.cents };
}

interface Props {
  talks: TalksView;
  draft: Draft;
  problem: string | undefined;
  onChange: (draft: Draft) => void;
}

export function OtherTerms({ talks, draft, problem, onChange }: Props): ReactElement {
  const { methods, mostToPlayForCents } = talks;
  return (
    <div className={styles.terms}>
      <SelectField
        name="method"
        label="Divide by"
        hint={methods.length === 1 && 'Bots take only ICM.'}
        value={draft.method}
        autoFocus
        onChange={({ target }) => onChange({ ...draft, method: target.value as DealMethod })}
      >
        {methods.map((method) => (
          <option key={method} value={method}>
            {METHOD_NAMES[method]}
          </option>
        ))}
      </SelectField>
      {mostToPlayForCents > 0 && (
        <TextField
          name="playFor"
          label="Left to play for"
          inputMode="decimal"
          autoComplete="off"
          placeholder={`0 to ${formatCredits(mostToPlayForCents)}`}
          error={problem}
          value={draft.playFor}
          onChange={({ target }) => onChange({ ...draft, playFor: target.value })}
        />
      )}
    </div>
  );
}
