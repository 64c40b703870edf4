import { useEffect, useRef, type ReactElement } from 'react';
import type { Question } from '../../http/forms/refusal';
import { Button } from '../Button';
import { Choices } from './Fields';
import styles from './QuestionBox.module.css';

/** Stands at the top of a form that cannot be saved until its user has chosen. */
export function QuestionBox({ lead, lines, choices, shown }: Question): ReactElement {
  const box = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'center' });
    box.current?.querySelector('input')?.focus();
  }, [shown]);
  return (
    <fieldset ref={box} className={styles.question}>
      <legend>Not saved yet</legend>
      <p>{lead}</p>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      <Choices name="choice" choices={choices} />
      <input type="hidden" name="shown" value={shown} />
      <Button type="submit" variant="primary">
        Save with this choice
      </Button>
    </fieldset>
  );
}
