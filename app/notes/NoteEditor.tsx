import { useId, type ReactElement } from 'react';
import { LABELS, NO_NOTE, NOTE_MAX_LENGTH, type Note } from '../../engine/notes/note';
import { Button } from '../ui/Button';
import { TextArea } from '../ui/forms/Fields';
import { LABEL_COLOURS } from './labels';
import styles from './NoteEditor.module.css';
import { useNote } from './use-note';

interface Props {
  authorId: string;
  playerId: string;
  /** Null while it is loading. */
  stored: Note | null;
}

const STATES = {
  untouched: 'Only you see your note and label.',
  saving: 'Saving…',
  saved: 'Saved. Only you see it.',
};

/** It has no button, since it saves by itself. Give it a `key` for each player. */
export function NoteEditor({ authorId, playerId, stored }: Props): ReactElement {
  const { changes, state, change, saveNow } = useNote(authorId, playerId);
  const { text, label } = { ...(stored ?? NO_NOTE), ...changes };
  const group = useId();
  return (
    <div className={styles.editor}>
      <div className={styles.labels} role="radiogroup" aria-label="Colour label">
        {[null, ...LABELS].map((each) => (
          <label
            key={each}
            style={{ '--label': each ? LABEL_COLOURS[each] : undefined }}
            title={each ?? 'No label'}
          >
            <input
              type="radio"
              name={group}
              aria-label={each ?? 'No label'}
              data-none={each === null}
              checked={each === label}
              disabled={!stored}
              onChange={() => change({ label: each })}
            />
          </label>
        ))}
      </div>
      <TextArea
        name="note"
        label="Your note"
        hideLabel
        placeholder={stored ? 'Your note on this player' : 'Loading…'}
        rows={2}
        maxLength={NOTE_MAX_LENGTH}
        value={text}
        readOnly={!stored}
        onChange={(event) => change({ text: event.target.value })}
        onBlur={saveNow}
      />
      {typeof state === 'string' ? (
        <p className="muted small">{STATES[state]}</p>
      ) : (
        <div className={styles.problem}>
          <p role="alert">{state.problem}</p>
          <Button onClick={saveNow}>Try again</Button>
        </div>
      )}
    </div>
  );
}
