import { useRef, useState, type ReactElement } from 'react';
import { Button } from './Button';
import { TextArea, TextField } from './forms/Fields';
import styles from './layout/sharing.module.css';

const MAX_ROWS = 12;

/** Over plain HTTP a page has no clipboard, so the button then selects the text to be copied. */
export function CopyText({ label, text }: { label: string; text: string }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [done, setDone] = useState<{ text: string; word: string }>();

  async function copy(): Promise<void> {
    box.current?.querySelector<HTMLInputElement>('input, textarea')?.select();
    try {
      await navigator.clipboard.writeText(text);
      setDone({ text, word: 'Copied' });
    } catch {
      setDone({ text, word: 'Now copy it' });
    }
  }

  const lines = text.split('\n').length;
  const field = { name: '', label, value: text, readOnly: true };
  return (
    <div ref={box} className={lines > 1 ? 'stack' : styles.withButton}>
      {lines > 1 ? (
        <TextArea {...field} rows={Math.min(lines + 1, MAX_ROWS)} wrap="off" />
      ) : (
        <TextField {...field} />
      )}
      <div>
        <Button aria-live="polite" onClick={() => void copy()}>
          {done?.text === text ? done.word : 'Copy'}
        </Button>
      </div>
    </div>
  );
}
