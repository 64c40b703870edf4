import { useActionData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { PERSONAL_KINDS, WAYS, type Choices } from '../../engine/messages/kinds';
import { ActionForm } from '../ui/forms/ActionForm';
import { SaveButton } from '../ui/forms/SaveButton';
import { Panel } from '../ui/layout/Panel';
import styles from './messages.module.css';
import { CHOICE_NAMES } from './words';

const WAY_NAMES = { push: 'Push', email: 'Email' };

interface Props {
  choices: Choices;
  /** Null if the room cannot write to the member. */
  email: string | null;
}

export function ChoicesForm({ choices, email }: Props): ReactElement {
  const saved = useActionData<{ saved?: boolean } | null>()?.saved === true;
  const ways = WAYS.filter((way) => way === 'push' || email !== null);
  return (
    <Panel title="What reaches you">
      <ActionForm editor intent="choose" preventScrollReset>
        {ways.map((way) => (
          <input key={way} type="hidden" name="ways[]" value={way} />
        ))}
        <table className={styles.choices}>
          <thead>
            <tr>
              <th scope="col">Tell me when</th>
              {ways.map((way) => (
                <th key={way} scope="col">
                  {WAY_NAMES[way]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {PERSONAL_KINDS.map((kind) => (
              <tr key={kind}>
                <th scope="row">{CHOICE_NAMES[kind]}</th>
                {ways.map((way) => (
                  <td key={way}>
                    <label>
                      <input
                        type="checkbox"
                        name={`${way}[]`}
                        value={kind}
                        aria-label={`${CHOICE_NAMES[kind]}, by ${way}`}
                        defaultChecked={choices[way].includes(kind)}
                      />
                    </label>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p className="muted small" style={{ overflowWrap: 'anywhere' }}>
          A push comes 15 minutes before a start.{' '}
          {email === null
            ? 'This room cannot email you.'
            : `An email comes an hour before, to ${email}.`}
        </p>
        <SaveButton saved={saved} />
      </ActionForm>
    </Panel>
  );
}
