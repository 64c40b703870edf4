import type { ReactElement } from 'react';
import type { Holder, NameMatch } from '../../../club/seasons/match-names';
import { plural } from '../../ui/format/numbers';
import { SelectField } from '../../ui/forms/Fields';
import layout from '../../ui/layout/admin.module.css';
import { Panel } from '../../ui/layout/Panel';
import styles from '../manage/manage.module.css';
import type { ImportPlan } from './import.server';

/** With more choices than this in all, a phone would take seconds to draw them. */
const MOST_OPTIONS = 20_000;

export function NameMatches({ names, people }: ImportPlan): ReactElement {
  const doubtful = names.filter(({ alike }) => alike.length > 0);
  const unknown = names.filter(({ own, alike }) => own.playerId === null && alike.length === 0);
  const exact = names.filter(({ own }) => own.playerId !== null);
  const everybody = names.length * people.length > MOST_OPTIONS ? [] : people;
  const fields = (matches: NameMatch[]): ReactElement => (
    <div className={styles.names}>
      {matches.map((match) => (
        <NameField key={match.name} {...match} people={everybody} />
      ))}
    </div>
  );
  return (
    <Panel title="Players">
      {doubtful.length > 0 && (
        <div className="stack">
          <p>
            <b>Check {plural(doubtful.length, 'name')}.</b> Each may be somebody whom the club
            knows, or who is in the sheet under another spelling.
          </p>
          {fields(doubtful)}
        </div>
      )}
      {unknown.length > 0 && (
        <details>
          <summary className={layout.summary}>
            {plural(unknown.length, 'name')} with no account
          </summary>
          <div className="stack">
            <p className="muted small">
              They become guests. A guest’s results can be given to an account later.
            </p>
            {fields(unknown)}
          </div>
        </details>
      )}
      {exact.length > 0 && (
        <details>
          <summary className={layout.summary}>
            {plural(exact.length, 'name')} that the club knows
          </summary>
          {fields(exact)}
        </details>
      )}
    </Panel>
  );
}

function NameField({
  name,
  own,
  holder,
  alike,
  people,
}: NameMatch & { people: Holder[] }): ReactElement {
  const valueOf = (one: Holder): string => [name, one.playerId, one.name].join('\t');
  const options = (holders: Holder[]): ReactElement[] =>
    holders.map((one) => (
      <option key={valueOf(one)} value={valueOf(one)}>
        {one.playerId === null
          ? `New guest: ${one.name}`
          : one.guest
            ? `${one.name} (guest)`
            : one.name}
      </option>
    ));
  const listed = new Set([own, ...alike].map(valueOf));
  const others = people.filter((one) => !listed.has(valueOf(one)));
  return (
    <SelectField
      name="names[]"
      label={name}
      defaultValue={valueOf(holder)}
      hint={alike.length > 0 && `Could be ${alike.map((one) => one.name).join(' or ')}`}
    >
      {options([own, ...alike])}
      {others.length > 0 && <optgroup label="Somebody else">{options(others)}</optgroup>}
    </SelectField>
  );
}
