import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useFrame } from '../shell/use-frame';
import { SelectField, TextField } from '../ui/forms/Fields';
import { FilterForm } from '../ui/forms/FilterForm';
import { Tabs, type Tab } from '../ui/layout/Tabs';
import { COST_FILTERS, STATUS_FILTERS, TYPE_FILTERS } from './filters';
import styles from './TournamentLobby.module.css';

export function LobbyFilters(): ReactElement {
  const [query] = useSearchParams();
  const { viewer } = useFrame();

  function tab(type: string, label: string): Tab {
    const changed = new URLSearchParams(query);
    changed.delete('cursor');
    if (type) changed.set('type', type);
    else changed.delete('type');
    return { to: `/?${changed.toString()}`, label, current: (query.get('type') ?? '') === type };
  }

  const types = Object.entries(TYPE_FILTERS).filter(([type]) => viewer !== null || type !== 'mine');
  const select = (name: string, label: string, choices: typeof COST_FILTERS) => (
    <SelectField name={name} label={label} hideLabel defaultValue={query.get(name) ?? ''}>
      <option value="">Any {label.toLowerCase()}</option>
      {Object.entries(choices).map(([value, choice]) => (
        <option key={value} value={value}>
          {choice.label}
        </option>
      ))}
    </SelectField>
  );

  return (
    <div className={styles.toolbar}>
      <Tabs
        label="Type"
        tabs={[tab('', 'All'), ...types.map(([type, { label }]) => tab(type, label))]}
      />
      <FilterForm label="Tournaments" keep={['type']} className={styles.filters}>
        <TextField
          name="q"
          type="search"
          label="Search by name"
          hideLabel
          placeholder="Search by name"
          autoComplete="off"
          defaultValue={query.get('q') ?? ''}
        />
        {select('status', 'Status', STATUS_FILTERS)}
        {select('buy-in', 'Buy-in', COST_FILTERS)}
      </FilterForm>
    </div>
  );
}
