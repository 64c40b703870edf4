import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { HandSearch } from '../../db/stats/search';
import { SelectField, TextField } from '../ui/forms/Fields';
import { FilterForm } from '../ui/forms/FilterForm';
import type { SearchPage } from './search.server';
import styles from './stats.module.css';
import { POSITION_NAMES } from './words';

const RESULT_NAMES: Record<NonNullable<HandSearch['result']>, string> = {
  won: 'Won chips',
  lost: 'Lost chips',
  showdown: 'Showdown',
  played: 'In the pot',
};

export function SearchFilters({ events, opponents, problems }: SearchPage): ReactElement {
  const [query] = useSearchParams();
  const select = (name: string, label: string, choices: [value: string, label: string][]) => (
    <SelectField name={name} label={label} hideLabel defaultValue={query.get(name) ?? ''}>
      <option value="">Any {label.toLowerCase()}</option>
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </SelectField>
  );
  const text = (name: keyof SearchPage['problems']) => ({
    name,
    hideLabel: true,
    autoComplete: 'off',
    error: problems[name],
    defaultValue: query.get(name) ?? '',
  });
  return (
    <FilterForm label="Hands" keep={['order', 'starred']} className={styles.filters}>
      <TextField
        {...text('cards')}
        label="My cards"
        placeholder="Cards: AKs, QQ+"
        autoCapitalize="off"
        spellCheck={false}
      />
      <TextField
        {...text('pot')}
        label="Smallest pot"
        placeholder="Pot of at least"
        inputMode="numeric"
      />
      {select(
        'event',
        'Event',
        events.map(({ id, name, day }) => [id, `${name}, ${day}`]),
      )}
      {select(
        'opponent',
        'Opponent',
        opponents.map(({ id, name }) => [id, name]),
      )}
      {select('position', 'Position', Object.entries(POSITION_NAMES))}
      {select('result', 'Result', Object.entries(RESULT_NAMES))}
    </FilterForm>
  );
}
