/** The parts that the forms which import a spreadsheet share. */
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { SheetColumn } from '../../../files/sheets/grid';
import styles from '../layout/admin.module.css';
import { SelectField, TextArea, TextField } from './Fields';

interface SourceProps {
  fileHint: string;
  pasteLabel: string;
  example: string;
  limit: { bytes: number; problem: string };
  /** Why the sheet was refused. */
  problem?: string;
  onChange: () => void;
}

/** A file, or pasted cells: whichever was given last. */
export function SheetSource({ limit, onChange, ...props }: SourceProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [source, setSource] = useState<'file' | 'text'>('file');
  const [tooLarge, setTooLarge] = useState(false);
  const problem = tooLarge ? limit.problem : props.problem;

  // The server would refuse it too, but only after the whole upload.
  useEffect(() => {
    const form = box.current?.closest('form') ?? undefined;
    function checkSize(event: Event): void {
      const over = [...new FormData(form).values()].some(
        (part) => new Blob([part]).size > limit.bytes,
      );
      setTooLarge(over);
      if (over) event.preventDefault();
    }
    form?.addEventListener('submit', checkSize);
    return () => form?.removeEventListener('submit', checkSize);
  }, [limit.bytes]);

  return (
    <div ref={box} className={`columns ${styles.sheet}`}>
      <TextField
        type="file"
        name="file"
        label="File"
        hint={props.fileHint}
        error={source === 'file' ? problem : undefined}
        onChange={({ target }) => {
          setSource(target.value ? 'file' : 'text');
          onChange();
        }}
      />
      <TextArea
        name="text"
        label={props.pasteLabel}
        placeholder={props.example}
        spellCheck={false}
        wrap="off"
        error={source === 'text' ? problem : undefined}
        onChange={() => {
          const file = box.current?.querySelector('input');
          if (file) file.value = '';
          setSource('text');
          onChange();
        }}
      />
      {problem && (
        <p role="alert" className="visually-hidden">
          The sheet was refused. {problem}
        </p>
      )}
    </div>
  );
}

/** `uses` has the words for each thing that a column can hold. */
export function ColumnChoices(props: {
  columns: SheetColumn[];
  uses: Record<string, string>;
}): ReactElement {
  return (
    <div className={styles.fields}>
      {props.columns.map(({ index, heading, samples }) => (
        <SelectField
          key={`${index} ${heading}`}
          name="columns[]"
          label={heading ? `Column “${heading}”` : `Column ${index + 1}`}
          hint={samples.join(' · ')}
        >
          <option value="">Automatic</option>
          {Object.entries(props.uses).map(([use, words]) => (
            <option key={use} value={`${index}:${use}`}>
              {words}
            </option>
          ))}
        </SelectField>
      ))}
    </div>
  );
}

export function NoteList({ notes }: { notes: string[] }): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <ul className={styles.list}>
      {notes.map((note, index) => (
        <li key={index}>{note}</li>
      ))}
    </ul>
  );
}
