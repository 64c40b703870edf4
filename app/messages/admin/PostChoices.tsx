import type { ReactElement } from 'react';
import { POSTED_KINDS, type PostedKind } from '../../../engine/messages/kinds';
import fields from '../../ui/forms/Fields.module.css';
import styles from '../messages.module.css';
import { POST_NAMES } from '../words';

export function PostChoices({ ticked }: { ticked: readonly PostedKind[] }): ReactElement {
  return (
    <fieldset className={styles.ticks}>
      <legend>What is posted</legend>
      {POSTED_KINDS.map((kind) => (
        <label key={kind} className={fields.check}>
          <input
            type="checkbox"
            name="kinds[]"
            value={kind}
            defaultChecked={ticked.includes(kind)}
          />
          {POST_NAMES[kind]}
        </label>
      ))}
    </fieldset>
  );
}
