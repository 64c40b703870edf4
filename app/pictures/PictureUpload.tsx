import { useFetcher } from '@remix-run/react';
import { useState, type ReactElement } from 'react';
import { UPLOAD_MAX_MB } from '../../engine/pictures/limits';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { TextField } from '../ui/forms/Fields';
import { useFormState } from '../ui/forms/form-state';
import { useHydrated } from '../ui/use-hydrated';
import styles from './pictures.module.css';
import { shrinkPhoto } from './shrink-photo';
import { PICTURE_PROBLEMS } from './words';

interface Props {
  intent: string;
  label: string;
  hint: string;
}

/** Sends the file as soon as it is chosen. */
export function PictureUpload({ intent, label, hint }: Props): ReactElement {
  const [problem, setProblem] = useState<string>();

  async function send(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const file = await shrinkPhoto(chosen);
    const fits = file.size <= UPLOAD_MAX_MB * 1024 * 1024;
    setProblem(fits ? undefined : PICTURE_PROBLEMS['file-too-large']);
    if (fits) {
      const files = new DataTransfer();
      files.items.add(file);
      input.files = files.files;
      input.form?.requestSubmit();
    }
    // Choosing the same file again, as after a lost connection, must count as a change.
    input.value = '';
  }

  return (
    <ActionForm fetcher={useFetcher()} intent={intent} encType="multipart/form-data">
      <TextField
        type="file"
        name="picture"
        className={styles.file}
        label={label}
        accept="image/jpeg,image/png,image/webp,image/gif"
        hint={<Progress>{`JPEG, PNG, WebP or GIF, up to ${UPLOAD_MAX_MB} MB. ${hint}`}</Progress>}
        error={problem}
        onChange={({ target }) => void send(target)}
      />
      {!useHydrated() && (
        <div>
          <SubmitButton variant="secondary">Upload</SubmitButton>
        </div>
      )}
    </ActionForm>
  );
}

function Progress({ children }: { children: string }): ReactElement {
  return <span aria-live="polite">{useFormState().busy ? 'Uploading…' : children}</span>;
}
